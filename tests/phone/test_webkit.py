import pytest

from tests.phone import basho
from tests.phone.webkit import BROWSER, DRIVER, webkit_phone

pytestmark = pytest.mark.skipif(not (BROWSER and DRIVER), reason="WebKitGTK's driver is not installed")


async def choose_a_number(night, phone):
    prompt = night.match.step.prompts[0]
    for number in [n for n in range(max(35, prompt.lowest), 101) if n not in prompt.banned][: prompt.count]:
        await phone.tap(*(f"key.{digit}" for digit in str(number)), "key.ok")


async def point(night, phone):
    await phone.tap(f"point.{night.match.step.prompts[0].targets[-1]}")


async def enter(night, phone):
    await phone.tap("raise.0", "lower.0", "send")


async def test_each_game_is_played_to_its_podium_in_safaris_engine(night, tmp_path):
    async with webkit_phone(tmp_path) as phone:
        await phone.visit(night.port, night.table.code)
        await phone.find('[name="name"]', lambda field: field.send_keys("Hana"))
        await phone.tap("join")
        await phone.on("lobby")
        night.guests("Ren", "Mum", "Grandpa")
        for game, choose in {"beauty": choose_a_number, "culprit": point, "sumo": enter}.items():
            await phone.tap(f"game.{game}", "start_untaught")
            await phone.find("main:not([data-screen=lobby])")
            await basho.until(lambda: night.match)
            night.room.tick()
            chosen = 0
            while night.to_next_step() or not night.match.record.over:
                if 0 in night.match.step.prompts:
                    await phone.on("turn")
                    await choose(night, phone)
                    await basho.until(lambda: 0 in night.match.record.choices)
                    chosen += 1
                night.close_round()
                await phone.on("reveal")
            assert chosen
            await phone.on("podium")
            await phone.tap("menu")
            await phone.run("history.back()")
            await phone.tap("lobby")
            await phone.on("lobby")
