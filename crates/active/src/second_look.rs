//! Asking again about answers that the rest contradict.

use fieldtag_corpus::{Judgement, Source, Tokens, Verdict};
use fieldtag_tagger::quick::{Example, Learner};

/// A careful annotator gets one second look in this many answers, which costs little.
const ANSWERS_PER_LOOK: usize = 50;
/// Each second look that changes an answer earns this many more, up to a share of all answers.
const LOOKS_PER_CHANGE: usize = 4;
const LARGEST_SHARE: f32 = 0.3;
/// An answer is doubted if the others give it less than this probability.
const LEAST_SUPPORT: f32 = 0.3;
/// The odds that a person gives one particular likely tag by mistake.
const SLIP: f32 = 0.05;

/// Whether a word was given tags twice and, if so, whether they were the same.
pub fn confirmed(judgement: &Judgement) -> Option<bool> {
    judgement
        .earlier
        .as_ref()
        .filter(|earlier| matches!(earlier, Verdict::Tags(_)))
        .map(|earlier| *earlier == judgement.verdict)
}

/// The answer most worth asking about again, if it is time for a second look.
pub fn choose(
    learner: &Learner,
    tokens: &Tokens,
    judgements: &[Option<Judgement>],
    waiting: &[usize],
) -> Option<usize> {
    let judged = learner.examples().iter().filter_map(|example| Some((example, judgements[example.word].as_ref()?)));
    let answers: Vec<_> = judged.filter(|(_, judgement)| judgement.source == Source::Answered).collect();
    let looks = answers.iter().filter(|(_, judgement)| judgement.earlier.is_some()).count();
    let changes = answers.iter().filter(|(_, judgement)| confirmed(judgement) == Some(false)).count();
    let earned = answers.len() / ANSWERS_PER_LOOK + LOOKS_PER_CHANGE * changes;
    let is_under_way = waiting.iter().any(|&word| judgements[word].is_some());
    if is_under_way || looks >= earned.min((LARGEST_SHARE * answers.len() as f32) as usize) {
        return None;
    }

    let (mut words, mut examples) = (vec![0.0f32; tokens.types.len()], vec![0.0; tokens.types.len()]);
    tokens.type_of.iter().for_each(|&word_type| words[word_type as usize] += 1.0);
    learner.examples().iter().for_each(|example| examples[tokens.type_of[example.word] as usize] += 1.0);
    // How likely the answer is wrong, and how many words lean on it.
    let worth = |example: &Example| {
        let word_type = tokens.type_of[example.word] as usize;
        let wrong = SLIP * example.rival / (SLIP * example.rival + example.support);
        wrong * (words[word_type] / examples[word_type] + 2.0).sqrt()
    };
    let doubted =
        answers.iter().filter(|(example, judgement)| judgement.earlier.is_none() && example.support < LEAST_SUPPORT);
    doubted
        .map(|(example, _)| example)
        .max_by(|one, other| worth(one).total_cmp(&worth(other)))
        .map(|example| example.word)
}
