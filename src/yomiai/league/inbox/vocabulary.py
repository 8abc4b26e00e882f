"""The words that a line is judged by, in Japanese and English. Patterns expect `notation.plain` text."""

import re


def _any(japanese: str, english: str = "") -> re.Pattern[str]:
    """Compiles alternatives that are separated by spaces. In the English ones, `_` stands for a space."""
    words = "|".join(english.split()).replace("_", " ")
    return re.compile("|".join([*japanese.split(), *([rf"(?<![a-z])(?:{words})(?![a-z])"] if words else [])]))


STRATEGY_LABEL = _any("強化戦略 戦略 作戦 強化(?!ポイント)", "strateg(?:y|ies) strats?")
LABEL = _any(
    "四股名 しこ名 力士名? 名前 数字 数値 配分 番付 地位 親方名? 部屋名? 読み よみ 年齢 登録 エントリー"
    " [0-9一二三四五]人目 新人 若手 中堅 円熟 古参 仙人 怪我",
    "wrestler(?:_[0-9](?![0-9]))? shikona rikishi name digits numbers line-?up rank master stable entry"
    " age rookie young prime seasoned veteran sage injured",
)
PURSE = re.compile(
    r"(?:合計|計|sum|total)[ :=]{0,2}[0-9]{2}(?![0-9])|[(=] ?[1-4][0-9](?![0-9])\)?"
    r"|(?:残り?)?(?<![0-9])[0-9]{1,3} ?(?:ポイント|pts?\b|points?\b)(?: left\b)?"
    r"|(?:(?:強化)?ポイント|points)[ :]{0,2}[0-9]{1,3}(?![0-9])"
)
RANK = re.compile(
    r"(?:[東西]方? ?)?(?:横綱|大関|関脇|小結|前頭|十両|幕下|三段目|序二段|序[ノの]口)"
    r"(?:筆頭| ?[0-9]{1,2}枚目?|[0-9]{1,2}(?![0-9])|[一二三四五六七八九十]{1,3}(?:枚目?)?)?"
    r"|\b(?:(?:east|west) )?(?:yokozuna|[oō]zeki|sekiwake|komusubi|maegashira|j[uū]ry[oō]|makushita|sandanme"
    r"|jonidan|jonokuchi)(?: #?[0-9]{1,2}(?![0-9]))?(?: (?:east|west))?"
)
SHORT_RANK = re.compile(r"(?<![a-z0-9])(?:(?:ms|sd|jd|jk|[yoskmj])[0-9]{1,2}[ew]?|[yosk][ew])(?![a-z0-9])")
POLITE_END = re.compile(
    r"(?:で|にて|を)?[ 、]?"
    r"(?:(?:よろしく|宜しく)?お(?:願|ねが)い(?:します|いたします|致します)|よろしく(?:です)?"
    r"|[い行]きます|登録します|です|で)[ 。.!~〜]*$|[。!]+$"
)
# Signs that may point at an entry, strike it out or question it. Other emoji are decoration.
SIGNS = "↑×✕〃❌❎✖✗✘🚫⛔👎🙅🗑❓"
APP_MARK = re.compile(
    r"\((?:編集済み?|edited)\)|<this message was edited>|既読 ?[0-9]{0,3}(?![0-9])|https?://\S+"
    r"|(?<![0-9]):[a-z_][a-z0-9_+]+:|\|\||\*\*|`+|m\(_+ ?_*\)m"
    rf"|(?![{SIGNS}])[\U0001f000-\U0001faff\u2600-\u27bf]"
)
APP_LINE = re.compile(
    r"(?:返信先:|replying to)(?: ?(?:@\w+|さん|and|、|,))*|\[(?:スタンプ|sticker)\]|スタンプ|stickers?"
    r"|show more|さらに表示|translate post|ポストを翻訳|views?|件の表示|reply|返信|引用|いいね"
    r"|リポスト|repost|show replies|返信を表示|(?:午[前後] ?)?[0-2]?[0-9]:[0-5][0-9](?: ?[ap]m)?"
    r"|like|share|op|new|新規|add reaction|click to react|リアクションを付ける"
    r"|edit|forward|more|編集|転送|その他|\[line\].*"
    r"|(?:保存日時|saved on):.*|.{1,40}(?:がグループに参加しました。?| joined the (?:group|chat)\.?)"
    r"|.{1,40} pinned a message to this channel\..{0,30}|あぼーん|☎.{1,20}"
)

PLEASANTRY = _any(
    "(?:あけ|明け)まして おめでとう あけおめ ことよろ ありがとう ありがと おはよう こんにちは こんばんは"
    " はじめまして 初めまして お?(?:疲れ|つかれ)(?:様|さま)? ご苦労(?:様|さま) (?:スレ立て)?乙"
    " お世話にな(?:ります|っております|っています) よろしく 宜しく ヨロシク よろ お(?:願|ねが)い"
    " 申し上げます (?:頑張|がんば)(?:ります|りましょう|ろう|れ|るぞ|って)"
    " (?:楽|たの)しみ(?:にして(?:い|おり)?ます)? 了解 承知 確認(?:しました|済み?) すみません すいません"
    " すまん ごめんなさい ごめん お手数(?:ですが|をおかけ) お手柔らかに 遅くなり(?:ました|まして)? 以上"
    " どうぞ どうも こちらこそ いつも 今場所(?:こそ)? 今年 本年 今回 皆 みな 運営 管理人 [初春夏秋]場所"
    " (?:名古屋|九州)場所 ございま(?:す|した) (?:いた|致)?しま(?:す|した) です でした さん さま 様 親方名?"
    " 失礼 コメント 部屋名? より こちら 目指せ(?:勝ち越し|全勝|優勝)"
    " (?:勝ち越し|全勝|優勝|昇進)(?:(?:し|し?た)い|を?(?:目指|めざ)(?:します|して|す))",
    "hi hello hey good_(?:luck|morning|evening|afternoon) best_of_luck best_wishes thanks?(?:_you)? thx"
    " ty cheers regards best gl hf glhf lol ok okay noted got_it happy_new_year have_fun"
    " congrat(?:s|ulations) welcome sorry please everyone everybody all folks guys to for the and you too"
    " this basho organi[sz](?:er|ing) running looking_forward(?:_to_it)? see_you hakkeyoi stable from"
    " w{2,} much a_lot again fingers_crossed let'?s_go here_we_go",
)
# Above a complete entry, these only say that one follows.
ANNOUNCEMENT = _any(
    "訂正 修正 変更 再(?:提出|登録|投稿) (?:出|や)[しり]直し 差し替え 間違[えっい] まちが[えっい] ミス"
    " やっぱり? やはり 合計 数字 強化戦略 戦略 以下 下記 こちら これ 通り とおり ↓ 登録 提出 エントリー"
    " 参加 [0-9一二三四五]人(?:分|とも) [0-9一二三四五]名分?",
    "correct(?:ion|ed|ing) fix(?:ed|ing)? updated? revised changed?(?:_my_mind|_of_plan)? typo mistake"
    " oops actually (?:entry|entries) numbers digits line-?ups? picks below here(?:'s|_is|_are|_you_go)?"
    " strateg(?:y|ies) strats?",
)
WITHDRAWAL = _any(
    "取り?消 とりけ 取り?下 撤回 キャンセル 無効 削除 消し 無視 なかったこと 休場 休ま 休み 欠場 棄権"
    " 辞退 白紙 見送 不参加 パス 保留 引っ込め 忘れて",
    r"withdr[ae]w\w* cancel\w* scratch scrap ignore disregard delete retract\w*"
    r" sit(?:s|ting)?_(?:\w+_){0,2}out pull\w* skip\w* kyujo forget never_?mind nvm void",
)
RETIREMENT = _any(
    "引退 廃業 断髪 卒業 最後の場所 ラスト 場所(?:限り|かぎり) 見納め 最後にし 退かせ",
    r"retir\w* intai farewell (?:his|final)_(?:last|basho) hang\w*_up",
)
SAME = _any(
    "同じ おなじ 同様 まま 据え?置 同上 〃 (?:前回|先場所|いつも)(?:通り|どおり|の) 継続 変更な 変えな",
    "same unchanged keep as_(?:before|usual|last) no_change the_usual ditto",
)
EXCHANGE = _any("逆 入れ?[替か]え 反対 あべこべ", r"swap\w* switch\w* revers\w* (?:other|wrong)_way")
ADDITION = _any("追加 足し (?<!受け)(?<!受)付け つけ 加え", "add also plus")
_CHANGE = _any(
    "戦略 作戦 強化 数字 配分 変更 変え かえて 替え 換え 訂正 修正 直[しす] やめ 止め 辞め 戻 もど[すし]"
    " じゃな[くい] では?なく 間違 まちが ミス 誤 追加 足し 外[しす] はず[しす] 抜[きいく] 減ら 増や"
    " [な無]しで [な無]しに ナシ 保留 やっぱ やはり 任せ まかせ ポイント 温存 さっきの 先ほどの 先程の"
    " にして(?!い|ま|お) に(?:します|しよう|しと|する|した) 調整 並び 振り",
    r"chang\w* correct\w* instead revert back_to meant? mistake typo wrong oops actually"
    r" should_(?:be|have|read) strateg\w* strats? digits? numbers line-?up points add remove drop replace"
    r" undo hold_off amend\w* edit make_(?:that|it) (?:earlier|previous|last)_(?:post|entry|message)"
    " go(?:ing)?_with give put second_thoughts? stick_with bump tweak",
)
# Anywhere, these may be a wish about an entry.
REQUEST = re.compile("|".join(each.pattern for each in (WITHDRAWAL, RETIREMENT, SAME, EXCHANGE, _CHANGE)))
# In a post that has entries, these may qualify them.
QUALIFIER = _any(
    "仮 暫定 案(?!内) 候補 迷 悩 未定 どっち どちら もし(?!れ) 場合 ただし [後あ]と?で 後ほど のちほど"
    " とりあえず 取り敢えず ひとまず 一応 上の 下の 上記 上は 下は 最初の 最後の 前者 後者"
    " [0-9一二三](?:人|つ|行|番|列|桁)目 全員 両方 [人名]とも 冗談 嘘 うそ ウソ ネタ テスト 来場所 次場所"
    " 次の場所 なら(?!な|ず|ん) 足り 余っ 違[ういっ] ダメ だめ 待って 使[いっわう] (?<!受け)(?<!受)付け"
    " つけ(?!て[。!]?$) 本当は 本命 ※ 考え中 検討 かも 予定 下書き",
    "above (?:first|last|second|third|top|bottom|middle)_(?:one|two|line|guy) both each"
    r" all_(?:three|of|get|with) him his he if unless maybe provisional\w* for_now draft tentative"
    r" placeholder either not_(?:sure|final|yet) jok\w+ kidding jk test(?:ing)? next_basho later wait"
    " don'?t use might undecided thinking (?:those|these|that)_(?:are|were|was|is)",
)
EVERYONE = _any("全員 両方 [人名]とも 全て すべて", "all both each")
OTHERS = _any(
    "他の?[0-9一二三は力]|ほかの?[0-9一二三は力] 残り あとの 以外 もう[1一]人",
    "the_rest others? remaining everyone_else",
)
EXAMPLE = _any(
    "(?<!恒)例(?!年) 見本 サンプル テンプレ 書式 形式 書き方 参考 こんな(?:感じ|風|ふう)で のように書",
    r"examples? e\.g\.? sample template format reference like_(?:this|so)",
)
EARLIER = _any(
    "先場所 前場所 前回 去年 以前 [変修訂][更正]前 旧",
    "last_(?:basho|time|year|tournament) previous(?:ly)? old before was",
)
POINTER = _any(
    "これ こちら こう こんな 以下 下記 ↓ ↑ の(?:もの|分|やつ|登録|数字) [:は]$",
    "this(?!_basho|_time) these below had used ran went",
)
PREDICTION = _any(
    "予想 予測 だろう でしょう [く来]ると んじゃ", "would predict\\w* i_bet reckon always probably"
)
# Beside an entry, these add nothing to it.
ATTACHMENT = re.compile(
    r"image|画像|gif|\[(?:写真|photo)\]|[↑←] ?(?:こっち|こちら|これ)で(?:お願いします)?[。!]*"
)
ORDINALS = (
    _any("[1一]人目", "first_(?:one|guy|wrestler)"),
    _any("[2二]人目", "second_(?:one|guy|wrestler)"),
    _any("[3三]人目", "third_(?:one|guy|wrestler)"),
)
PROXY = _any("代理 代わり かわり 代行 さんの分 頼まれ 預か", "behalf proxy asked_me posting_for")
NEGATION = _any("ない(?!と) ません なし 無し 不要 まだ", r"not no never \w+n['’]t out off yet")
REMOVAL = _any(
    "[な無]しで [な無]しに ナシ 外[しす] はず[しす] 抜[きいく] やめ 止め 辞め いらな 要らな",
    "drop remove without take_off lose no_more",
)
UNSENT = _any("メッセージの送信を取り消しました", "unsent_a_message message_was_deleted")
ORGANISER = _any("運営 管理人 主催 協会 理事長 事務局", "organi[sz]er admin gm commissioner")
NAMELESS = _any("名無し 名なし ななし 匿名 としあき", "anon(?:ymous)? guest unknown")
