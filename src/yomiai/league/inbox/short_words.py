"""Words that are short enough to be mistaken for strategies, as in "朝光 11877 thx"."""

# Laughter, sign-offs and shrugs. After five digits, they are likelier than the strategies that they spell.
_SLANG = """
    afk ahh aka asap atm brb btw bye ciao cu cya desu etc ftw fyi ganba gg ggs gl glhf haha heh hehe hf hm
    hmm hugs huh idk imho imo jk kek kthx lmao lmk lol lolz lul na nah nbd no nope np nvm ok okay omfg omg
    orz osu otz phew plox pls plz ps rip rly rofl same sayo smh sry ta tba tbc tbd tbh thanx thks thnx thx
    tia tks tnx ttyl ty tysm tyvm umm uwu w welp whew wtf ww www wwww wwwww xd xdd xo xoxo xx xxx ya yay
    yeah yep yes yoi yoro yosh yup yw
    """
# Common English words, and first names.
_OTHERS = """
    abe able ace ache acid act add age ago aid aim aki al alan alex ali all ally also alt am amy an ana and
    andy ann anna anne any ape apt arc are area arm army art as ash ask at ate aunt auto away awe axe aya
    baby back bad bag bail bake bald ball bam ban band bang bank bar bare base bash bat bath bay be beam
    bean bear beat bed bee beef been beer beg bell belt ben bend best bet beth bid big bill bin bird bit
    bite blah blow blue boat bob body boil bold bolt bomb bond bone boo book boom boot born boss bot both
    bout bow bowl box boy brad brag bro bud bug bulk bull bump burn bus bust busy but buy by cake call calm
    came camp can cap car card care carl cart case cash cast cat chat chef chin chip chop city clap claw
    clip club clue coal coat code cody coin cold come cook cool cop copy core corn cost cow crab crap crew
    crow cry cub cup cure cut cute dad damn dan dare dark darn dash data date dave dawn day dead deaf deal
    dean dear debt deck deep deer deny desk dice did die diet dig dip dirt dish dive do dock does dog doh
    doll done dont doom door dose dot doug down drag draw drew drop drum dry duck dude due duel duh dull
    dumb dump dust duty each ear earn ease east easy eat ed edge edit eek egg ego eh eli ella else emi emma
    end envy epic eric eva eve even ever evil exit eye face fact fade fail fair fake fall fame fan far farm
    fast fat fate fear fed fee feed feel fell felt few file fill film fin find fine finn fire firm fish fist
    fit five fix flag flat flip flop flow fly foe fog fold folk fond food fool foot for fork form foul four
    fox fred free frog from fry fuel full fun fury fuss gain gal game gang gap gary gas gate gave gear gee
    geez gem get gift girl give glad glow glue go goal goat god goes gold gone good goro gosh got grab gray
    greg grew grey grin grip grit grow gulp gun gut guts guy guys gym hack had hail hair half hall halt ham
    hana hand hang hank hard harm has hat hate haul have hawk he head heal heap hear heat heel held hell
    help her here hero hers hey heya hi hide high hill him hint hip hire hiro his hit hiya hog hold hole
    holy home hood hook hop hope horn host hot hour how hug huge hugo hung hunt hurl hurt hush hype ian ice
    icy idea idle idol if ill im in inch info ink into iron is isnt it item its ivan ive ivy jab jack jake
    jam jan jane jar jaw jay jean jeff jen jess jet jill jim jinx jiro jo joan job joe joel joey john joke
    jon josh joy juan judy jump jun junk just kai karl kate kay kazu keen keep kei ken kept kev key kick kid
    kids kill kim kind king kiss knee knew know kota kyle lack lad lads lady laid lake lame land lane lap
    last late law lay lazy lead leak lean leap lee left leg legs lena lend leo less let lets lid lie life
    lift like lily limp line link lion lip lisa list lit live liz load loan lock log long look loop lord
    lose loss lost lot lots lou loud love low luck lucy luis luke lump mad made mai mail main make man many
    map marc mari mark mary masa mask mass mate matt max may me meal mean meat meet meg meh melt memo men
    menu mess met mia mika mike miki mild mile milk min mind mine miss mix mob mode mom mood moon more most
    move much mud mug mum must mute my myth nail name nao nap nate near neat neck ned need neil nerd nest
    net new news next nice nick nil nina nine noah nobu nod noob noon nor nora norm nose not note now null
    nut nuts oak oath odd odds of off oh oil oink okie old omar on once one only oof ooh oops open opt or
    otto ouch our ours out over owe owen owl own pace pack page paid pain pair pal palm pals pam park part
    pass past pat path paul paw pay peak pen per pet pete phil pick pie pig pile pin pine pink pit pity plan
    play plot ploy plug plus poke pool poor pop pose post pot pour pray prep prey pro pull pump punt pure
    push put quit quiz race rage raid rain ram ran rank rare rat rate raw ray read real red redo rely ren
    rent rest rex rice rich rick rid ride riku rin ring riot rise risk rita road roar rob rock role roll ron
    roof room root rope rose roy rub ruby rude ruin rule run rush rust ruth ryan ryo ryu sack sad safe said
    sail sake saki sale salt sam sand sank sara sat save saw say says scam sea seal sean seat see seed seek
    seem seen self sell send sent set she shh shin ship sho shoe shop shot show shut shy sick sid side sigh
    sign silk sin sing sink sir sit site six size ski skin skip sky slam slap slay slim slip slot slow sly
    snap snow so sob sock soft sold sole solo some son song soon sora sore sort sota soul soup sour spam
    spin spot spy stan star stat stay step stir stop stud stun sub such suck sue suit sum sumo sun sup sure
    swap swim tag tail taka take tale talk tall tank tap tape taro task tax tea team tear ted tell temp ten
    tend term test text than that the them then they thin this thus tick tide tidy tie tier till tilt tim
    time tina tiny tip to toby todd toe told toll tom tomo ton tone tons tony too took tool top toru toss
    tour town toy trap tree trim trio trip true try tug tune turn twin two type ugh ugly uh um undo unit up
    upon urge us use used user uses vain very vet veto via vibe vic view void vote vow vs wage wait wake
    walk wall want war warm warn wary was wash wave way we weak wear web wee week weep well went were west
    wet what when whip who whoa why wide wife wild will win wind wine wing wink wins wipe wire wise wish wit
    with woe woke wolf won wont woo wood woof woot word wore work worm worn wow wrap yah yard yarn yawn yea
    year yeet yell yen yess yet yo yolo you your yuck yui yuji yuka yuki yum yumi yuta yuto zach zap zen
    zero zip zoe zone zoom
    """

_SHORTENED = "mon tue tues wed thu thur fri feb apr jul aug sep sept oct nov dec pm aint cant hes shes itll"

# These words mean nothing alone after five digits, so there they are strategies: "be" is b and e.
MEANINGLESS_ALONE = frozenset(
    ("al", "am", "an", "as", "at", "be", "by", "do", "ed", "if", "is", "of", "or", "to")
)
SLANG = frozenset(_SLANG.split())
WORDS = SLANG | frozenset(_OTHERS.split()) | frozenset(_SHORTENED.split())
