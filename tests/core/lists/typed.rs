//! Lists as people type, paste and save them, read with no setting touched.

use gridwright::formats::list::Overrides;

const WORDS: &str = "cat ¦ dog ¦ fox ¦ hen";
const CLUED: &str = "cat=It purrs ¦ dog=It barks at you ¦ hen=Lays eggs";

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    super::check(Overrides::default(), cases);
}

#[test]
fn words_without_clues() {
    check(&[
        ("cat, dog, fox, hen", WORDS),
        ("cat,dog,fox,hen,", WORDS),
        ("cat; dog; fox; hen", WORDS),
        ("cat\tdog\tfox\then", WORDS),
        ("cat dog fox hen", WORDS),
        ("cat, dog, fox and hen.", WORDS),
        ("cat, dog, fox, and hen", WORDS),
        ("cat, dog, fox,\nhen", WORDS),
        ("cat,\ndog,\nfox,\nhen", WORDS),
        ("cat\ndog, fox\nhen", WORDS),
        ("cat • dog • fox • hen", WORDS),
        ("cat / dog / fox / hen", WORDS),
        ("cat - dog - fox - hen", WORDS),
        ("1. cat 2. dog 3. fox 4. hen", WORDS),
        ("1. cat\t2. dog\n3. fox\t4. hen", WORDS),
        ("1. cat   2. dog\n3. fox   4. hen", WORDS),
        ("1. cat 2. dog\n3. fox 4. hen", WORDS),
        ("1.cat\n2.dog\n3.fox\n4.hen", WORDS),
        ("1.\ncat\n2.\ndog\n3.\nfox\n4.\nhen", WORDS),
        ("a) cat\nb) dog\nc) fox\nd) hen", WORDS),
        ("-cat\n-dog\n-fox\n-hen", WORDS),
        ("o\tcat\no\tdog\no\tfox\no\then", WORDS),
        ("\"cat\",\"dog\",\"fox\",\"hen\"", WORDS),
        ("“cat”, “dog”, “fox”, “hen”", WORDS),
        ("['cat', 'dog', 'fox', 'hen']", WORDS),
        ("[\"cat\", \"dog\", \"fox\", \"hen\"]", WORDS),
        ("\u{FEFF} cat\u{A0}\r\n\r\ndog\u{200B}\rfox\u{2028}hen\u{1A}", WORDS),
        (",cat,,\n,dog,,\n,,,\n,fox,,\n,hen,,", WORDS),
        ("```text\ncat\ndog\nfox\nhen\n```", WORDS),
        ("cat, dog", "cat ¦ dog"),
        ("cat, dog, fox\nhen, owl, pig\nant, bee", "cat ¦ dog ¦ fox ¦ hen ¦ owl ¦ pig ¦ ant ¦ bee"),
        ("polar bear, sea lion, orca", "polar bear ¦ sea lion ¦ orca"),
        ("猫、犬、鳥", "猫 ¦ 犬 ¦ 鳥"),
        ("Week 1\tWeek 2\ncat\tdog\nfox\then", WORDS),
    ]);
}

#[test]
fn words_that_only_look_like_something_else() {
    for words in [
        "X-ray ¦ mother-in-law ¦ T-shirt ¦ well-known",
        "polar bear ¦ sea lion ¦ blue whale",
        "New York ¦ Texas ¦ Ohio ¦ Utah",
        "Paris ¦ river ¦ bridge ¦ tower",
        "Apples ¦ pears ¦ plums ¦ figs",
        "Animals ¦ Plants ¦ Fungi",
        "Big Ben ¦ clock ¦ bell ¦ tower",
        "NASA ¦ rocket ¦ orbit",
        "word ¦ work ¦ world ¦ worm",
        "answer ¦ island ¦ knife ¦ listen",
        "Name ¦ Age ¦ Address",
        "across ¦ down ¦ under ¦ over",
        "1984 ¦ 3D printer ¦ 7 Up ¦ 10 Downing Street",
        "E. coli ¦ C. elegans ¦ T. rex",
        "St. Louis ¦ Dr. Seuss ¦ Mr. Men",
        "-ing ¦ -ed ¦ root ¦ stem ¦ prefix",
        "'tis ¦ o'clock ¦ dogs' ¦ C++",
        "break a leg ¦ piece of cake ¦ once in a blue moon",
        "Declaration of Independence ¦ Articles of Confederation ¦ House of Representatives",
        "Martin Luther King Jr ¦ Ruth Bader Ginsburg ¦ John Fitzgerald Kennedy",
        "The Very Hungry Caterpillar ¦ Where the Wild Things Are ¦ Green Eggs and Ham",
        "great white shark ¦ giant pacific octopus ¦ american black bear",
        "Harry Potter and the Goblet of Fire ¦ Diary of a Wimpy Kid ¦ Charlotte's Web",
        "What I did on holiday ¦ When I grow up ¦ Where I live now",
        "DNA replication ¦ RNA polymerase ¦ cell wall ¦ gene",
    ] {
        check(&[(&words.replace(" ¦ ", "\n"), words)]);
    }
    check(&[("Paris\n\"Washington, D.C.\"\nRome", "Paris ¦ Washington, D.C. ¦ Rome")]);
}

#[test]
fn words_with_clues() {
    check(&[
        ("cat: It purrs\ndog - It barks at you\nhen = Lays eggs", CLUED),
        ("cat - It purrs\ndog – It barks at you\nhen — Lays eggs", CLUED),
        ("cat - It purrs\ndog- It barks at you\nhen - Lays eggs", CLUED),
        ("cat - It purrs\ndog -It barks at you\nhen - Lays eggs", CLUED),
        ("cat- It purrs\ndog- It barks at you\nhen- Lays eggs", CLUED),
        ("cat -> It purrs\ndog --> It barks at you\nhen → Lays eggs", CLUED),
        ("cat:- It purrs\ndog :- It barks at you\nhen:- Lays eggs", CLUED),
        ("cat\t\tIt purrs\ndog\tIt barks at you\nhen\t\t\tLays eggs", CLUED),
        ("cat\t-\tIt purrs\ndog\t-\tIt barks at you\nhen\t-\tLays eggs", CLUED),
        ("cat:\tIt purrs\ndog:\tIt barks at you\nhen:\tLays eggs", CLUED),
        ("cat\t- It purrs\ndog\t- It barks at you\nhen\t- Lays eggs", CLUED),
        ("cat    It purrs\ndog    It barks at you\nhen    Lays eggs", CLUED),
        ("cat / It purrs\ndog / It barks at you\nhen / Lays eggs", CLUED),
        ("cat (It purrs)\ndog (It barks at you)\nhen (Lays eggs)", CLUED),
        ("cat\nIt purrs\n\ndog\nIt barks at you\n\nhen\nLays eggs", CLUED),
        ("1. cat\nIt purrs\n2. dog\nIt barks at you\n3. hen\nLays eggs", CLUED),
        ("1. **cat** – It purrs\n2. **dog** – It barks at you\n3. **hen** – Lays eggs", CLUED),
        ("- **cat:** It purrs\n- **dog:** It barks at you\n- **hen:** Lays eggs", CLUED),
        ("1. cat - It purrs\n2. dog - It barks\nat you\n3. hen - Lays eggs", CLUED),
        ("cat,It purrs\ndog,\"It barks\r\nat you\"\nhen,Lays eggs", CLUED),
        ("\"cat, It purrs\"\n\"dog, It barks at you\"\n\"hen, Lays eggs\"", CLUED),
        ("cat, It purrs \ndog,It barks at you\nhen,Lays eggs", CLUED),
        ("sep=;\ncat;It purrs\ndog;It barks at you\nhen;Lays eggs", CLUED),
        ("cat: It purrs (3)\ndog: It barks at you (3)\nhen: Lays eggs (3)", CLUED),
        ("cat: It purrs; dog: It barks at you; hen: Lays eggs", CLUED),
        ("cat - It purrs, dog - It barks at you, hen - Lays eggs", CLUED),
        ("Across\n1. cat: It purrs\n4. dog: It barks at you\nDown\n2. hen: Lays eggs", CLUED),
        ("CAT It purrs\nDOG It barks", "CAT=It purrs ¦ DOG=It barks"),
        ("It purrs (CAT)\nIt barks at you (DOG)", "CAT=It purrs ¦ DOG=It barks at you"),
        ("What purrs? cat\nWhat lays eggs? hen", "cat=What purrs? ¦ hen=What lays eggs?"),
        ("cat, a small furry pet", "cat=a small furry pet"),
        ("perro,dog\ngato,cat", "perro=dog ¦ gato=cat"),
        ("el perro = dog\nla casa = house", "el perro=dog ¦ la casa=house"),
        ("palabra,word\nlibro,book", "palabra=word ¦ libro=book"),
        ("run (v.) - go fast\nhat (n.) - headwear", "run=(v.) go fast ¦ hat=(n.) headwear"),
        ("cat\tIt purrs\ndog\nhen\t\nowl\tIt hoots", "cat=It purrs ¦ dog ¦ hen ¦ owl=It hoots"),
        ("cat\ndog\nhen\nowl - It hoots", "cat ¦ dog ¦ hen ¦ owl=It hoots"),
        ("cat\ndog: It barks\nhen: Lays eggs", "cat ¦ dog=It barks ¦ hen=Lays eggs"),
    ]);
}

#[test]
fn clues_keep_their_punctuation() {
    check(&[
        (
            "cat,A pet, often furry\ndog,A pet, often loud",
            "cat=A pet, often furry ¦ dog=A pet, often loud",
        ),
        ("noon: 12:00, midday\nratio: 3:1, say", "noon=12:00, midday ¦ ratio=3:1, say"),
        ("sum = 2 + 2 = 4\nhalf = 1 / 2", "sum=2 + 2 = 4 ¦ half=1 / 2"),
        (
            "X-ray - A scan - of bones\nyo-yo - A toy: it spins",
            "X-ray=A scan - of bones ¦ yo-yo=A toy: it spins",
        ),
        ("cat,\"Says \"\"miaow\"\", often\"\ndog,Barks", "cat=Says \"miaow\", often ¦ dog=Barks"),
        (
            "cat\t\"Miaow, it says\ndog\tBarks\nfoot\t12\"",
            "cat=\"Miaow, it says ¦ dog=Barks ¦ foot=12\"",
        ),
        ("cat - \"Miaow\" is its cry\ndog - Barks", "cat=\"Miaow\" is its cry ¦ dog=Barks"),
        ("\"cat - Small, furry\"\ndog - Barks", "cat=Small, furry ¦ dog=Barks"),
        ("ing\t-ing ends it\nminus\t- is its sign", "ing=-ing ends it ¦ minus=- is its sign"),
        ("tag\t<b>&amp;</b>\nsum\t=A1+B1", "tag=<b>&amp;</b> ¦ sum==A1+B1"),
        ("seven\t3 + 4\nten\t5 x 2\nnine\t3 x 3", "seven=3 + 4 ¦ ten=5 x 2 ¦ nine=3 x 3"),
        ("1984,Orwell novel\nEmma,Austen novel", "1984=Orwell novel ¦ Emma=Austen novel"),
    ]);
}

#[test]
fn tables() {
    check(&[
        (
            "| Word | Clue |\n|---|:--|\n| cat | It purrs |\n| dog | It barks at you |\n\
             | hen | Lays eggs |",
            CLUED,
        ),
        ("#,Word,Clue\n1,cat,It purrs\n2,dog,It barks at you\n3,hen,Lays eggs", CLUED),
        (",word,clue\n0,cat,It purrs\n1,dog,It barks at you\n2,hen,Lays eggs", CLUED),
        ("1\tIt purrs\tcat\n2\tIt barks at you\tdog\n3\tLays eggs\then", CLUED),
        ("cat,noun,It purrs\ndog,noun,It barks at you\nhen,noun,Lays eggs", CLUED),
        ("cat,It purrs,1\ndog,It barks at you,3\nhen,Lays eggs,2", CLUED),
        ("Level;Hint;Answer\nA;It purrs;cat\nB;It barks at you;dog\nC;Lays eggs;hen", CLUED),
        ("Word,Clue\ncat,It purrs\nWord,Clue\ndog,It barks at you\nhen,Lays eggs", CLUED),
        ("#separator:tab\n#html:false\ncat\tIt purrs\ndog\tIt barks at you\nhen\tLays eggs", CLUED),
        ("Word\tClue\tWord\tClue\ncat\tIt purrs\tdog\tIt barks at you\nhen\tLays eggs", CLUED),
        ("Word,Clue\ncat,\ndog,\nfox,\nhen,", WORDS),
        ("No.,Word\n1,cat\n2,dog\n3,fox\n4,hen", WORDS),
        ("Words\ncat\ndog\nfox\nhen", WORDS),
        ("Spanish,English\nperro,dog\ngato,cat", "perro=dog ¦ gato=cat"),
        ("Wort;Bedeutung\nHund;dog\nKatze;cat", "Hund=dog ¦ Katze=cat"),
        ("Country,Capital\nFrance,Paris\nPeru,Lima", "France=Paris ¦ Peru=Lima"),
        ("Clue,Answer\ndog,perro\ncat,gato", "perro=dog ¦ gato=cat"),
        ("word,A unit of language\nclue,A hint", "word=A unit of language ¦ clue=A hint"),
        ("question,pregunta\nbook,libro", "question=pregunta ¦ book=libro"),
    ]);
}

#[test]
fn words_and_clues_side_by_side() {
    check(&[
        ("cat\tIt purrs\tdog\tIt barks at you\nhen\tLays eggs\t\t\n", CLUED),
        ("cat,It purrs,,dog,It barks at you\nhen,Lays eggs,,,", CLUED),
        ("It purrs;cat;It barks at you;dog\nLays eggs;hen;;", CLUED),
        ("1\tcat\tIt purrs\t3\tdog\tIt barks at you\n2\then\tLays eggs", CLUED),
        (
            "ant,It works hard,bee,It makes honey,cow,It gives milk\n\
             dog,It barks at you,emu,It cannot fly,fox,It has a brush",
            "ant=It works hard ¦ bee=It makes honey ¦ cow=It gives milk ¦ \
             dog=It barks at you ¦ emu=It cannot fly ¦ fox=It has a brush",
        ),
        // Further columns about the same word.
        (
            "cat,It purrs,puss,The cat sat down\ndog,It barks at you,hound,My dog is old\n\
             hen,Lays eggs,fowl,A hen got out",
            CLUED,
        ),
        (
            "cat,It purrs,noun,Learn it first\ndog,It barks at you,noun,An easy one\n\
             hen,Lays eggs,noun,Leave until last",
            CLUED,
        ),
    ]);
}

#[test]
fn questions_and_answers_that_are_labelled() {
    let cards = |form: &str| {
        let card = |entry: &str| {
            let (word, clue) = entry.split_once('=').unwrap();
            form.replace("WORD", word).replace("CLUE", clue)
        };
        CLUED.split(" ¦ ").map(card).collect::<String>()
    };
    check(&[
        (&cards("Question: CLUE\nAnswer: WORD\n"), CLUED),
        (&cards("Q: CLUE\r\nA: WORD\r\n\r\n"), CLUED),
        (&cards("Q1. CLUE\nA1. WORD\n"), CLUED),
        (&cards("1. **Clue:** CLUE\n   **Answer:** WORD\n"), CLUED),
        (&cards("Term: WORD\nDefinition: CLUE\nExample: None yet\n"), CLUED),
        (&cards("Question\tCLUE\nAnswer\tWORD\n"), CLUED),
        (&format!("Pet quiz\n{}", cards("Q: CLUE\nA: WORD\n")), &format!("[Pet quiz] {CLUED}")),
        // A side that is missing does not shift the rest.
        ("Q: Purrs\nA: cat\nQ: Barks\nQ: Lays\nA: hen\nA: owl", "cat=Purrs ¦ hen=Lays ¦ owl"),
        (
            "clue: A hint\nanswer: A reply\nterm: A name\nhint: A tip",
            "clue=A hint ¦ answer=A reply ¦ term=A name ¦ hint=A tip",
        ),
    ]);
}

#[test]
fn titles_and_headings() {
    let words = |title| format!("[{title}] {WORDS}");
    let clued = |title| format!("[{title}] {CLUED}");
    let rows = "cat,It purrs\ndog,It barks at you\nhen,Lays eggs";
    check(&[
        ("Animals\n\ncat\ndog\nfox\nhen", &words("Animals")),
        ("Farm Animals\ncat\ndog\nfox\nhen", &words("Farm Animals")),
        ("Animals\n1. cat\n2. dog\n3. fox\n4. hen", &words("Animals")),
        ("Animals\ncat, dog, fox, hen", &words("Animals")),
        (
            "Planets\nMars\nEarth\nVenus\nSaturn\nPluto",
            "[Planets] Mars ¦ Earth ¦ Venus ¦ Saturn ¦ Pluto",
        ),
        ("Animals:\ncat\ndog\nfox\nhen", &words("Animals")),
        ("Animals\n=======\ncat\ndog\nfox\nhen", &words("Animals")),
        ("Animals\nWord\ncat\ndog\nfox\nhen", &words("Animals")),
        ("# Animals\n## Pets\n- cat\n- dog\n## Others\n- fox\n- hen", &words("Animals")),
        ("Week 3 spellings\ncat\ndog\nWeek 4\nfox\nhen", &words("Week 3 spellings")),
        ("Spelling words: cat, dog, fox, hen", &words("Spelling words")),
        ("Name: ______ Date: ____\nTitle: Pets\ncat\ndog\nfox\nhen", &words("Pets")),
        ("Pets: cat, dog\nOthers: fox, hen", "Pets=cat, dog ¦ Others=fox, hen"),
        (&format!("Animals\n{rows}\n\nLearn all of these by Friday."), &clued("Animals")),
        (
            "Unit 3\nMs Lee - Room 4\n\n1) cat - It purrs\n2) dog - It barks at you\n\
             3) hen - Lays eggs",
            &clued("Unit 3"),
        ),
        (&format!("Animals,\n{rows}"), &clued("Animals")),
        (&format!("Unit 3: Animals\n{rows}"), &clued("Unit 3: Animals")),
        (&format!("Animals, Year 4\nWord,Clue\n{rows}"), &clued("Animals, Year 4")),
        (&format!("\"Fur, feathers\",\n,\nWord,Clue\n{rows}"), &clued("Fur, feathers")),
        (&format!("Animals\nClass 4B\n2024-05-01\n\nWord,Clue\n{rows}"), &clued("Animals")),
        (&format!("Animals\nClass 4B\n\n{rows}"), &clued("Animals")),
        (&format!("Animals\nLearn all of these by Friday.\n{rows}"), &clued("Animals")),
    ]);
}

#[test]
fn any_mark_on_every_line_or_a_change_of_script_parts_word_and_clue() {
    for mark in ["---", "~", " ~ ", "...", " >> ", "—", "@", "::"] {
        check(&[(&CLUED.replace('=', mark).replace(" ¦ ", "\n"), CLUED)]);
    }
    check(&[
        ("кошка cat\nморской лев sea lion\n", "кошка=cat ¦ морской лев=sea lion"),
        ("猫 cat\n犬 dog", "猫=cat ¦ 犬=dog"),
        ("витамин C\nмолоко", "витамин C ¦ молоко"),
    ]);
}

#[test]
fn one_odd_line_neither_stops_a_list_nor_turns_it_round() {
    let long = "gewaltig, ".repeat(20);
    check(&[
        (
            &format!("Haus;house\nHund;dog\n{long}enorm;big\nKatze;cat"),
            "Haus=house ¦ Hund=dog ¦ Katze=cat",
        ),
        ("; Pets\n; A comment\ncat:  It purrs\ndog:  It barks at you\nhen:  Lays eggs", CLUED),
        ("cat,It purrs\nFARM ANIMALS\ndog,It barks at you\n\nBirds\nhen,Lays eggs", CLUED),
        ("# Saved in March\n# From the folder\nWord\ncat\ndog\nfox\nhen", WORDS),
        ("cat\t\"It\tpurrs\"\ndog\tIt barks at you\nhen\tLays eggs", CLUED),
        ("\u{1B}[31mcat\u{1B}[0m\ndog\nfox\nhen", WORDS),
    ]);
}

#[test]
fn only_the_word_itself_goes_in_the_grid() {
    check(&[
        (
            "Haus;house\ngroß, riesig;big, huge\nStraße;street, road",
            "Haus=house ¦ groß=big, huge ¦ Straße=street, road",
        ),
        (
            "Hund, der\tdog\nHaus [n]\thouse\nami(e)\tfriend\nmesa f.\ttable\nactor/actriz\tactor",
            "Hund=dog ¦ Haus=house ¦ ami=friend ¦ mesa=table ¦ actor=actor",
        ),
        ("AC/DC\tA band\nReady, set, go\tA start", "AC/DC=A band ¦ Ready, set, go=A start"),
        (
            "Paris\tWashington, D.C.\tRome\nOslo\tLima\tBern",
            "Paris ¦ Washington, D.C. ¦ Rome ¦ Oslo ¦ Lima ¦ Bern",
        ),
        ("Paris\nWashington, D.C.\nRome", "Paris ¦ Washington, D.C. ¦ Rome"),
        ("col·legi\ncasa", "col·legi ¦ casa"),
        (
            "#html:true\n<b>cat</b>\tIt&nbsp;purrs\ndog\tIt barks<br>at you\nhen\tLays <i>eggs</i>",
            CLUED,
        ),
        (
            "*cat*: It **purrs**\n`dog`: It barks at you\n[hen](http://example.org): Lays _eggs_",
            CLUED,
        ),
        (
            "#guid column:1\n#notetype column:2\nabc\tBasic\tcat\tpet\ndef\tCloze\tdog\thound",
            "cat=pet ¦ dog=hound",
        ),
    ]);
}

#[test]
fn rows_are_not_paired_up_or_set_aside_on_slight_evidence() {
    check(&[
        (
            "World War I, 1914\nWorld War II, 1939\nMoon landing, 1969",
            "World War I=1914 ¦ World War II=1939 ¦ Moon landing=1969",
        ),
        (
            "1066,Battle of Hastings\n1666,Great Fire\n1945,End of the war",
            "1066=Battle of Hastings ¦ 1666=Great Fire ¦ 1945=End of the war",
        ),
        (
            "break a leg\nonce in a blue moon\nspill the beans\nlet the cat out of the bag",
            "break a leg ¦ once in a blue moon ¦ spill the beans ¦ let the cat out of the bag",
        ),
        ("apple: \nbanana: yellow fruit\ncherry: ", "apple ¦ banana=yellow fruit ¦ cherry"),
        (
            "cat,It purrs\nDog\nhen,Lays eggs\nowl,It hoots",
            "cat=It purrs ¦ Dog ¦ hen=Lays eggs ¦ owl=It hoots",
        ),
        (
            "chat = cat\nchien = dog\npomme de terre = potato\ntout de suite = now",
            "chat=cat ¦ chien=dog ¦ pomme de terre=potato ¦ tout de suite=now",
        ),
        ("el/la estudiante\tstudent\nalto, -a\ttall", "la estudiante=student ¦ alto=tall"),
    ]);
}

#[test]
fn vocabulary_lists_keep_their_grammar_out_of_the_grid() {
    check(&[
        (
            "el perro - dog\nel coche / el carro - car\nla casa - house",
            "el perro=dog ¦ el coche=car ¦ la casa=house",
        ),
        (
            "ο σκύλος - dog\nη γάτα - cat\nτο άλογο - horse",
            "ο σκύλος=dog ¦ η γάτα=cat ¦ το άλογο=horse",
        ),
        (
            "puella, puellae, f. - girl\nservus, -ī, m. - slave\namō, amāre, amāvī - love",
            "puella=girl ¦ servus=slave ¦ amō=love",
        ),
        (
            "abandon (v.) to leave behind\ncandid (adj.) honest\ndebris (n.) scattered remains",
            "abandon=(v.) to leave behind ¦ candid=(adj.) honest ¦ debris=(n.) scattered remains",
        ),
        ("perro,dog;gato,cat;caballo,horse;", "perro=dog ¦ gato=cat ¦ caballo=horse"),
        (
            "atom,smallest unit;electron,negative, tiny;isotope,same element",
            "atom=smallest unit ¦ electron=negative, tiny ¦ isotope=same element",
        ),
        (
            "Article,Noun,English\nder,Tisch,table\ndie,Lampe,lamp\ndas,Fenster,window",
            "Tisch=table ¦ Lampe=lamp ¦ Fenster=window",
        ),
        (
            "chat\t/ʃa/\tcat\ncheval\t/ʃəval/\thorse\nlapin\t/lapɛ̃/\trabbit",
            "chat=cat ¦ cheval=horse ¦ lapin=rabbit",
        ),
        (
            "perro\tnoun\tdog\ncomer\tverb\teat\nrojo\tadjective\tred",
            "perro=dog ¦ comer=eat ¦ rojo=red",
        ),
        (
            "Deutsch;Englisch\nder Hund, -e;dog\ndie Straße, -n;street\ndas Mädchen, -;girl\nder Apfel, Äpfel;apple",
            "der Hund=dog ¦ die Straße=street ¦ das Mädchen=girl ¦ der Apfel=apple",
        ),
        ("Los animales\nperro\ngato\noso polar", "[Los animales] perro ¦ gato ¦ oso polar"),
        ("#html:true\nchat\tcat [sound:a.mp3]\nchien\tdog", "chat=cat ¦ chien=dog"),
    ]);
}

#[test]
fn a_pasted_tables_cells_are_never_cut_again() {
    check(&[
        (
            "Washington, D.C.\tUS capital\nSt. Paul, Minnesota\tTwin city\nParis\tFrench capital",
            "Washington, D.C.=US capital ¦ St. Paul, Minnesota=Twin city ¦ Paris=French capital",
        ),
        (
            "Alien: Covenant\tIt has a crew of couples\nTron: Legacy\tIt has light cycles in it",
            "Alien: Covenant=It has a crew of couples ¦ Tron: Legacy=It has light cycles in it",
        ),
        (
            "Word,Clue\nAlien: Covenant,In space\nTron: Legacy,Light cycles",
            "Alien: Covenant=In space ¦ Tron: Legacy=Light cycles",
        ),
        ("c_t\tcat\nd_g\tdog", "c_t=cat ¦ d_g=dog"),
        ("six\t2*3\neight\t2*2*2\nfile\tmy_own_name", "six=2*3 ¦ eight=2*2*2 ¦ file=my_own_name"),
        ("cat,\"It purrs\ndog,Barks\nfoot,12\"", "cat=\"It purrs ¦ dog=Barks ¦ foot=12\""),
    ]);
}

#[test]
fn lists_from_web_pages_and_programs() {
    check(&[
        (
            "<table>\n<tr><th>Word</th><th>Clue</th></tr>\n<tr><td>cat</td><td>It purrs</td></tr>\n\
             <tr><td>dog</td><td>It barks at you</td></tr>\n<tr><td>hen</td><td>Lays eggs</td></tr>\n</table>",
            CLUED,
        ),
        (
            "Tom &amp; Jerry\tCat and mouse\nCaf&eacute;\tShop",
            "Tom & Jerry=Cat and mouse ¦ Café=Shop",
        ),
        ("cat,<b>Not bold</b> &amp; so\ndog,Barks", "cat=<b>Not bold</b> &amp; so ¦ dog=Barks"),
        (r#"{"cat": "It purrs", "dog": "It barks at you", "hen": "Lays eggs"}"#, CLUED),
        (r#"[{"word": "cat", "clue": "Pet"}, {"word": "hen", "clue": null}]"#, "cat=Pet ¦ hen"),
        ("'cat','It purrs'\n'dog','It barks at you'\n'hen','Lays eggs'", CLUED),
        ("cat\n\tIt purrs\ndog\n\tIt barks at you\nhen\n\tLays eggs", CLUED),
        ("* cat\n  * It purrs\n* dog\n  * It barks at you\n* hen\n  * Lays eggs", CLUED),
    ]);
}

#[test]
fn lists_copied_from_printed_pages() {
    check(&[
        (
            "Nombre y apellidos: ____ Fecha: ____\ncat\ndog\nPage 1 of 2\nfox\nhen\n© Our school",
            WORDS,
        ),
        ("cat.\ndog.\nfox.\nhen.", WORDS),
        (
            "because friend school\npeople water little\nnever under other\nagain could",
            "because ¦ friend ¦ school ¦ people ¦ water ¦ little ¦ never ¦ under ¦ other ¦ again ¦ could",
        ),
        (
            "Mars - A cold planet whose dust is the colour of\nrust\nEarth - Our home\nVenus - Hot",
            "Mars=A cold planet whose dust is the colour of rust ¦ Earth=Our home ¦ Venus=Hot",
        ),
        (
            "Mitosis Cell division into two\nosmosis. Water crossing a thin membrane",
            "Mitosis=Cell division into two ¦ osmosis=Water crossing a thin membrane",
        ),
    ]);
}

#[test]
fn worksheets_and_vocabulary_tables() {
    check(&[
        ("cat (3)\ndog (3)\nfox (3)\nhen (3)", WORDS),
        ("cat\ndog\nChallenge Words\nfox\nhen", WORDS),
        ("Pets\ncat\ndog\n\nOthers\nfox\nhen", WORDS),
        ("Nouns\tVerbs\ncat\tdog\nfox\then", WORDS),
        (
            "1. What purrs?\nAnswer: cat\n2. What barks?\nAnswer: dog",
            "cat=What purrs? ¦ dog=What barks?",
        ),
        ("CAT/It purrs at you\nDOG/It barks at you", "CAT=It purrs at you ¦ DOG=It barks at you"),
        ("Hund\tder\tdog\nKatze\tdie\tcat\nHaus\tdas\thouse", "Hund=dog ¦ Katze=cat ¦ Haus=house"),
        (
            "el alumno, la alumna – student\nel actor, la actriz – actor\nel libro – book",
            "el alumno=student ¦ el actor=actor ¦ el libro=book",
        ),
        (
            "Mr. Darcy: Hero of Pride and Prejudice\nDr. Watson: Holmes's friend",
            "Mr. Darcy=Hero of Pride and Prejudice ¦ Dr. Watson=Holmes's friend",
        ),
    ]);
}
