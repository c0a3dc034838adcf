//! Proposing how to split a text, from the way that it uses its signs.

use super::{SENTENCE_ENDS, is_space};
use fieldtag_corpus::Splitting;
use fieldtag_corpus::letters::{is_punctuation, is_sign};

/// Apostrophes and the signs of affixes and clitics, which are part of a word unless the text shows otherwise.
const USUALLY_LETTERS: &str = "'’-‐‑=";
/// Signs that some orthographies use for length, tone, clicks or the glottal stop.
const SOMETIMES_LETTERS: &str = ":?!‘·`´^~_@*+|#꞉˥˦˧˨˩׳״";
/// One of the latter is a letter if at least this share of its uses stand between letters.
const LEAST_SHARE_INSIDE: f32 = 0.2;

/// So many lines of one word each are a word list.
const SHORTEST_LIST: usize = 5;

/// Where one sign stands relative to letters.
#[derive(Default)]
struct Uses {
    inside: usize,
    first: usize,
    last: usize,
    /// Of `first`: before the capital that starts a line, as a dash of dialogue is.
    opening_line: usize,
    /// Of `last`: before a capital or the end of a line, as a question mark is.
    closing_sentence: usize,
    /// After other punctuation, as a closing quotation mark often is.
    after_sign: usize,
}

impl Uses {
    fn of(sign: char, source: &str) -> Self {
        let is_letter = |letter: Option<char>| letter.is_some_and(|letter| !is_space(letter) && !is_sign(letter));
        let mut uses = Self::default();
        for (at, found) in source.match_indices(sign) {
            let (before, rest) = (source[..at].chars().next_back(), &source[at + found.len()..]);
            let after = rest.chars().next();
            match (is_letter(before), is_letter(after)) {
                (true, true) if before.is_some_and(char::is_numeric) && after.is_some_and(char::is_numeric) => {}
                (true, true) => uses.inside += 1,
                (false, true) => {
                    uses.first += 1;
                    let opens = before.is_none_or(|letter| letter == '\n') && after.is_some_and(char::is_uppercase);
                    uses.opening_line += usize::from(opens);
                }
                (true, false) => {
                    uses.last += 1;
                    let next = rest.chars().find(|&letter| letter != ' ');
                    uses.closing_sentence += usize::from(next.is_none_or(|next| next == '\n' || next.is_uppercase()));
                }
                (false, false) => uses.after_sign += usize::from(before.is_some_and(|before| ".,!?".contains(before))),
            }
        }
        uses
    }

    fn total(&self) -> usize {
        self.inside + self.first + self.last
    }

    fn is_letter_at_edges(&self, sign: char, source: &str) -> bool {
        // Quotation marks close about as often as they open.
        let closes = |opened: usize| opened > 0 && opened.abs_diff(self.last + self.after_sign) * 4 <= opened;
        match sign {
            '\'' => !closes(self.first),
            '’' => !closes(Self::of('‘', source).first),
            '?' | '!' => self.first > 0 || self.last == 0 || self.closing_sentence < self.last,
            _ => self.opening_line == 0 || self.opening_line * 2 <= self.first + self.last,
        }
    }
}

pub fn propose(source: &str) -> Splitting {
    let mut splitting = Splitting::default();
    for sign in USUALLY_LETTERS.chars().chain(SOMETIMES_LETTERS.chars()) {
        let uses = Uses::of(sign, source);
        let mostly_inside = uses.inside as f32 >= LEAST_SHARE_INSIDE * uses.total() as f32;
        if uses.total() > 0 && (USUALLY_LETTERS.contains(sign) || mostly_inside) {
            if uses.is_letter_at_edges(sign, source) {
                splitting.anywhere.push(sign);
            } else if uses.inside > 0 {
                splitting.inside.push(sign);
            }
        }
    }

    let is_end = |sign: char| SENTENCE_ENDS.contains(sign) && !splitting.anywhere.contains(sign);
    let lines = || source.lines().map(str::trim_end).filter(|line| !line.is_empty());
    let line_count = lines().count();
    let closed_lines =
        lines().filter(|line| line.trim_end_matches(['"', '”', '»', ')', ' ']).ends_with(is_end)).count();
    let marked = || source.split(is_space).filter(|chunk| chunk.ends_with(|sign| is_end(sign) || sign == ','));
    let ends = marked().filter(|chunk| chunk.ends_with(is_end)).count();
    // Wrapped prose closes few of its lines; transcripts close none, and have hardly any full stops at all.
    let line_ends_sentence = closed_lines * 3 >= line_count * 2 || ends * 6 < line_count;
    // Abbreviations keep their full stops even in text that is already split, so only line ends and commas tell.
    let line_ends = lines().filter_map(|line| line.rsplit(is_space).next()).filter(|chunk| chunk.ends_with(is_end));
    let marks: Vec<&str> = line_ends.chain(marked().filter(|chunk| chunk.ends_with(','))).collect();
    let free_marks = marks.iter().filter(|chunk| is_punctuation(chunk)).count();
    let as_it_is = line_ends_sentence && ends <= 2 * line_count && free_marks > 0 && free_marks * 10 >= marks.len() * 9;
    let is_word_list = line_count >= SHORTEST_LIST && lines().all(|line| !line.trim_start().contains(is_space));
    Splitting { as_it_is: as_it_is || is_word_list && closed_lines * 2 < line_count, line_ends_sentence, ..splitting }
}
