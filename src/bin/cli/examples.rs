//! The examples at the foot of each --help.

pub const ALL: &str = "\
Examples:
  gridwright target RICUHERNA
  gridwright search puzzle.txt
  gridwright hide planets.txt --size 12 -o search.pdf
  gridwright build planets.txt -o crossword.pdf
  gridwright fill grid.txt --min-score 40 -o filled.puz
  gridwright design \"polar bear\" \"brown bear\" -o themed.ipuz
  gridwright words --pattern 'C?T*'

A file named - is standard input. Exit status: 0 a result, 1 no fill, 2 bad input.";

pub const TARGET: &str = "\
Examples:
  gridwright target RICUHERNA
  gridwright target HURRICANE --centre H --rules wheel
  gridwright target TRUNYCO --rules polygon
  gridwright target AGLERTY --rules bee
  gridwright target --make easy -o target.pdf";

pub const WORDS: &str = "\
Examples:
  gridwright words --anagram LISTEN
  gridwright words --anagram DORMITORY --multi
  gridwright words --within 'RETAIN?' --require T
  gridwright words --meaning 'desert animal' --pattern '?A?E?'
  gridwright words --codeword '1 2 3 3 2 4 S'
  gridwright words --hidden 'became less (5)'
  gridwright words --pattern 'C?T*'";

pub const SEARCH: &str = "\
Examples:
  gridwright search puzzle.txt
  gridwright search puzzle.txt --words list.txt -o solved.pdf";

pub const READ: &str = "\
Examples:
  gridwright read puzzle.jpg | gridwright search -
  gridwright read crossword.png --kind crossword --json";

pub const HIDE: &str = "\
Examples:
  gridwright hide planets.txt --difficulty easy -o search.pdf
  gridwright hide planets.txt --shape star -o star.pdf
  gridwright hide planets.txt --size 15x10 --directions E,S --message \"well done\"";

pub const BUILD: &str = "\
Examples:
  gridwright build planets.txt --size 12 -o crossword.pdf
  gridwright build planets.txt --separator tab --title Planets -o planets.ipuz
  gridwright build --topic gardening -o gardening.pdf";

pub const SCRAMBLE: &str = "\
Examples:
  gridwright scramble planets.txt --first-letters -o scramble.pdf
  gridwright scramble --topic gardening --no-clues --phrase \"green fingers\"";

pub const FILL: &str = "\
Examples:
  gridwright fill grid.txt --polish 2 -o filled.puz
  gridwright fill grid.txt --min-score 40 --ban ERA,ORE --json";

pub const DESIGN: &str = "\
Examples:
  gridwright design \"polar bear\" \"brown bear\" --count 3
  gridwright design --topic gardening -o gardening.pdf
  gridwright design --size 13 --british -o lattice.pdf";

pub const CODEWORD: &str = "\
Examples:
  gridwright codeword -o codeword.pdf
  gridwright codeword --size 11 --given 5 --large-print -o easy.pdf
  gridwright codeword --topic gardening";

pub const BOOK: &str = "\
Examples:
  gridwright book --count 20 --large-print --title \"Lounge puzzles\" -o lounge.pdf
  gridwright book --topic gardening --topic birds --kinds crossword,search -o garden.pdf
  gridwright book monday.puz tuesday.ipuz --folded -o week.pdf";

pub const CLUE: &str = "\
Examples:
  gridwright clue tuna \"ice cream\"
  gridwright clue heart --level child";

pub const TOPICS: &str = "\
Examples:
  gridwright topics
  gridwright topics gardening";

pub const CONVERT: &str = "\
Examples:
  gridwright convert daily.puz daily.ipuz
  gridwright convert daily.puz daily.pdf --paper a4 --large-print";
