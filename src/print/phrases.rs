//! The headings and instructions that are printed, in each language.

use crate::text::Language;

/// English, Spanish, French, German, Italian, Portuguese and Dutch. `{}` stands for a number or a name.
pub const PHRASES: [[&str; 7]; 30] = [
    [
        "Crossword",
        "Crucigrama",
        "Mots croisés",
        "Kreuzworträtsel",
        "Cruciverba",
        "Palavras cruzadas",
        "Kruiswoordpuzzel",
    ],
    [
        "Fill-in puzzle",
        "Cruzada",
        "Mots à placer",
        "Wortgitter",
        "Crucintarsio",
        "Palavras para encaixar",
        "Invulpuzzel",
    ],
    [
        "Word search",
        "Sopa de letras",
        "Mots mêlés",
        "Wortsuchrätsel",
        "Cercaparole",
        "Sopa de letras",
        "Woordzoeker",
    ],
    [
        "Across",
        "Horizontales",
        "Horizontalement",
        "Waagerecht",
        "Orizzontali",
        "Horizontais",
        "Horizontaal",
    ],
    ["Down", "Verticales", "Verticalement", "Senkrecht", "Verticali", "Verticais", "Verticaal"],
    [
        "Word bank",
        "Banco de palabras",
        "Liste de mots",
        "Wortliste",
        "Elenco delle parole",
        "Banco de palavras",
        "Woordenlijst",
    ],
    ["Answers", "Soluciones", "Solution", "Lösung", "Soluzione", "Soluções", "Oplossing"],
    ["Name", "Nombre", "Nom", "Name", "Nome", "Nome", "Naam"],
    ["Date", "Fecha", "Date", "Datum", "Data", "Data", "Datum"],
    ["by {}", "por {}", "par {}", "von {}", "di {}", "por {}", "door {}"],
    ["No. {}", "N.º {}", "N° {}", "Nr. {}", "N. {}", "N.º {}", "Nr. {}"],
    [
        "Page {} of {}",
        "Página {} de {}",
        "Page {} sur {}",
        "Seite {} von {}",
        "Pagina {} di {}",
        "Página {} de {}",
        "Pagina {} van {}",
    ],
    [
        "{}, continued",
        "{} (continuación)",
        "{} (suite)",
        "{} (Fortsetzung)",
        "{} (continua)",
        "{} (continuação)",
        "{} (vervolg)",
    ],
    ["{} letter", "{} letra", "{} lettre", "{} Buchstabe", "{} lettera", "{} letra", "{} letter"],
    [
        "{} letters",
        "{} letras",
        "{} lettres",
        "{} Buchstaben",
        "{} lettere",
        "{} letras",
        "{} letters",
    ],
    [
        "About this puzzle",
        "Sobre este pasatiempo",
        "À propos de ce jeu",
        "Zu diesem Rätsel",
        "Informazioni sul gioco",
        "Sobre este passatempo",
        "Over deze puzzel",
    ],
    [
        "Scan to play",
        "Escanea y juega",
        "Scannez et jouez",
        "Scannen und spielen",
        "Inquadra e gioca",
        "Leia e jogue",
        "Scan en speel",
    ],
    [
        "Fit each word into the grid. One is already in place.",
        "Coloca cada palabra en la cuadrícula. Una ya está puesta.",
        "Placez chaque mot dans la grille. L’un d’eux y est déjà.",
        "Trage jedes Wort in das Gitter ein. Eines steht schon an seinem Platz.",
        "Inserisci ogni parola nello schema. Una è già al suo posto.",
        "Encaixe cada palavra no quadro. Uma já está no lugar.",
        "Vul elk woord in het rooster in. Eén staat er al.",
    ],
    [
        "Find each word in the grid.",
        "Busca cada palabra en la cuadrícula.",
        "Trouvez chaque mot dans la grille.",
        "Finde jedes Wort im Gitter.",
        "Trova ogni parola nello schema.",
        "Encontre cada palavra no quadro.",
        "Zoek elk woord in het rooster.",
    ],
    [
        "Find each word in the grid, without its article.",
        "Busca cada palabra en la cuadrícula, sin su artículo.",
        "Trouvez chaque mot dans la grille, sans son article.",
        "Finde jedes Wort im Gitter, ohne seinen Artikel.",
        "Trova ogni parola nello schema, senza l’articolo.",
        "Encontre cada palavra no quadro, sem o artigo.",
        "Zoek elk woord in het rooster, zonder het lidwoord.",
    ],
    [
        "Solve each clue, then find its answer in the grid. Articles are left out.",
        "Resuelve cada pista y busca la respuesta en la cuadrícula. Los artículos no aparecen.",
        "Répondez à chaque définition, puis trouvez le mot dans la grille. Les articles n’y sont pas.",
        "Löse jeden Hinweis und finde die Antwort im Gitter. Die Artikel stehen nicht darin.",
        "Risolvi ogni definizione, poi trova la risposta nello schema. Gli articoli non ci sono.",
        "Resolva cada pista e encontre a resposta no quadro. Os artigos ficam de fora.",
        "Los elke omschrijving op en zoek het antwoord in het rooster. De lidwoorden staan er niet in.",
    ],
    [
        "Find as many words as you can in the grid.",
        "Busca en la cuadrícula todas las palabras que puedas.",
        "Trouvez le plus de mots possible dans la grille.",
        "Finde möglichst viele Wörter im Gitter.",
        "Trova più parole che puoi nello schema.",
        "Encontre no quadro o maior número de palavras que conseguir.",
        "Zoek zo veel mogelijk woorden in het rooster.",
    ],
    [
        "Solve each clue, then find its answer in the grid.",
        "Resuelve cada pista y busca la respuesta en la cuadrícula.",
        "Répondez à chaque définition, puis trouvez le mot dans la grille.",
        "Löse jeden Hinweis und finde die Antwort im Gitter.",
        "Risolvi ogni definizione, poi trova la risposta nello schema.",
        "Resolva cada pista e encontre a resposta no quadro.",
        "Los elke omschrijving op en zoek het antwoord in het rooster.",
    ],
    [
        "Also find",
        "Busca también",
        "Trouvez aussi",
        "Finde außerdem",
        "Trova anche",
        "Encontre também",
        "Zoek ook",
    ],
    [
        "Not in the grid",
        "No están en la cuadrícula",
        "Absents de la grille",
        "Nicht im Gitter",
        "Non presenti nello schema",
        "Não estão no quadro",
        "Niet in het rooster",
    ],
    [
        "The first {} unused letters spell a hidden message.",
        "Las primeras {} letras sobrantes forman un mensaje oculto.",
        "Les {} premières lettres restantes forment un message caché.",
        "Die ersten {} übrigen Buchstaben ergeben eine versteckte Botschaft.",
        "Le prime {} lettere rimaste formano un messaggio nascosto.",
        "As primeiras {} letras que sobram formam uma mensagem escondida.",
        "De eerste {} overgebleven letters vormen een verborgen boodschap.",
    ],
    [
        "Hidden message",
        "Mensaje oculto",
        "Message caché",
        "Versteckte Botschaft",
        "Messaggio nascosto",
        "Mensagem escondida",
        "Verborgen boodschap",
    ],
    [
        "Hidden message, in the shaded cells",
        "Mensaje oculto, en las casillas sombreadas",
        "Message caché, dans les cases grisées",
        "Versteckte Botschaft, in den grauen Feldern",
        "Messaggio nascosto, nelle caselle grigie",
        "Mensagem escondida, nas casas sombreadas",
        "Verborgen boodschap, in de grijze vakjes",
    ],
    [
        "Codeword",
        "Crucigrama cifrado",
        "Mots codés",
        "Zahlenkreuzwort",
        "Crittografato",
        "Cruzadas cifradas",
        "Codekraker",
    ],
    [
        "Each number stands for a different letter, and every letter is used.",
        "Cada número representa una letra distinta, y se usan todas de la A a la Z.",
        "Chaque nombre remplace une lettre différente, et toutes les lettres servent.",
        "Jede Zahl steht für einen anderen Buchstaben, und alle von A bis Z kommen vor.",
        "A numero uguale corrisponde lettera uguale, e ci sono tutte dalla A alla Z.",
        "Cada número representa uma letra diferente, e todas as letras são usadas.",
        "Elk getal staat voor een andere letter, en alle letters komen voor.",
    ],
];

/// A phrase in a language. One that has no headings of its own gets the English.
pub fn in_language(english: &str, language: Language) -> &str {
    let row = PHRASES.iter().find(|row| row[0] == english);
    row.and_then(|row| row.get(language as usize)).copied().unwrap_or(english)
}

/// What only a booklet says. These are not offered for rewording, and the page does not carry them.
#[cfg(feature = "documents")]
const BOOKLET_PHRASES: [[&str; 7]; 9] = [
    ["Puzzles", "Pasatiempos", "Jeux", "Rätsel", "Giochi", "Passatempos", "Puzzels"],
    ["{} puzzle", "{} pasatiempo", "{} jeu", "{} Rätsel", "{} gioco", "{} passatempo", "{} puzzel"],
    [
        "{} puzzles",
        "{} pasatiempos",
        "{} jeux",
        "{} Rätsel",
        "{} giochi",
        "{} passatempos",
        "{} puzzels",
    ],
    [
        "Large print",
        "Letra grande",
        "Gros caractères",
        "Großdruck",
        "Caratteri grandi",
        "Letra grande",
        "Grote letters",
    ],
    ["Contents", "Índice", "Sommaire", "Inhalt", "Indice", "Índice", "Inhoud"],
    ["Answers", "Soluciones", "Solutions", "Lösungen", "Soluzioni", "Soluções", "Oplossingen"],
    [
        "Answer on page {}",
        "Solución en la pág. {}",
        "Solution page {}",
        "Lösung auf Seite {}",
        "Soluzione a pag. {}",
        "Solução na pág. {}",
        "Oplossing op blz. {}",
    ],
    ["Notes", "Notas", "Notes", "Notizen", "Appunti", "Notas", "Notities"],
    [
        "This book belongs to",
        "Este libro pertenece a",
        "Ce livre appartient à",
        "Dieses Heft gehört",
        "Questo libro appartiene a",
        "Este livro pertence a",
        "Dit boek is van",
    ],
];

/// A phrase as a booklet has it, where "Answers" heads many puzzles' answers.
#[cfg(feature = "documents")]
pub fn in_booklet(english: &str, language: Language) -> &str {
    let row = BOOKLET_PHRASES.iter().find(|row| row[0] == english);
    let own = row.and_then(|row| row.get(language as usize)).copied();
    own.unwrap_or_else(|| in_language(english, language))
}

pub fn has_phrases(language: Language) -> bool {
    (language as usize) < PHRASES[0].len()
}
