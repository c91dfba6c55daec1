//! What each tool's one-click example gives it.

/// A Target, a wheel, a polygon and a bee.
pub const TARGETS: [&str; 4] = ["RICUHERNA", "NSAPELT", "TRUNYCO", "AGLERTY"];

pub const THEME: [&str; 2] = ["polar bear", "brown bear"];

pub const LIST: &str = "On the beach

sandcastle\tFort that the tide knocks down
seagull\tChip thief with wings
rock pool\tWhere the sea leaves a few tenants behind
towel\tYou dry off with it
lighthouse\tTower that warns ships
shell\tA snail's old home
crab\tIt walks sideways
surfboard\tPlank for riding waves
dune\tHill of sand
tide\tIt comes in twice a day
starfish\tFive-armed sea creature
bucket\tPartner of a spade
";

pub const WORD_SEARCH: &str = "In the orchard

P E A R T O L E M O N
L R Q U I N C E D A H
U N A C H E R R Y G C
M E G P W O B T I R A
T O R S P N A F K A E
D A M S O L I V E P P
H W E T U R E C N E S
T O C I R P A L D Y B

Find the words: apple, apricot, cherry, fig, grape, lemon, olive, peach, pear, plum, quince
";
