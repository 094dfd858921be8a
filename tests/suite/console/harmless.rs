//! What must never change an answer. A picture shows the whole grid, so that is what is compared.

use proptest::prelude::*;
use proptest::sample::select;

use super::forms::written;
use super::sample::{self, Sample};
use crate::common::program::Outcome;
use crate::common::seeded;

const BLANKS: [&str; 6] = ["\t\t", "  ", "", " \t ", " ", "\t"];

/// The options that name what `sample` has anyway, going by its lines that have no word.
fn defaults(sample: &Sample) -> Vec<&'static str> {
    let has_word = |line: &str| line.split(|c: char| !c.is_lowercase()).any(|run| run.len() > 1);
    let rows = String::from_iter(sample.text.lines().filter(|line| !has_word(line)));
    let has = |cell| rows.contains(cell);
    let has_usual_ground = !sample.has("--wall") && !sample.has("--floor") && !has("-");
    let is_digits = has("0") && !has("#") && (!has(".") || has("0."));
    let all = [
        ("--wall '#'", has_usual_ground && has("#")),
        ("--floor .", has_usual_ground && has("#") && has(".")),
        ("--floor ' '", has_usual_ground && has("#") && !has(".") && !sample.has("--goal")),
        ("--wall 1", has_usual_ground && is_digits),
        ("--floor 0", has_usual_ground && is_digits),
        ("--start S", !sample.has("--start") && has("S")),
        ("--goal G", !sample.has("--goal") && has("G") && !has("g")),
    ];
    all.into_iter().filter_map(|(option, is_default)| is_default.then_some(option)).collect()
}

fn check_defaults(sample: &Sample) {
    let Outcome { status, out, .. } = sample.run("picture");
    // A list of walls and a Moving AI map have the same characters, with other meanings.
    let is_wall_list = out.contains('|') && !sample.text.contains('|');
    if status == 2 || is_wall_list || sample.text.contains("octile") {
        return;
    }
    for option in defaults(sample) {
        let named = sample.with(option).run("picture");
        let is_same = (named.status, &named.out) == (status, &out);
        assert!(is_same, "{option} {sample:?}\n{out}{named:?}");
    }
}

/// Ends the lines with `blanks`, in turn.
fn check_blanks(sample: &Sample, blanks: &[&str]) {
    let Outcome { status, out, errors } = sample.run("picture");
    if status == 2 || sample.has("maz") {
        return;
    }
    // Only tabs are harmless after a row of a drawing, and only spaces where tabs separate cells.
    let is_drawing = errors.contains("read as floor") || !out.contains(['.', '<', '>', '^', 'v']);
    let has_tabs = sample.text.contains('\t');
    let is_harmless = |c: &char| if *c == ' ' { !is_drawing } else { !has_tabs };
    let mut text = String::new();
    for (line, blanks) in sample.text.lines().zip(blanks.iter().cycle()) {
        text.extend(line.chars().chain(blanks.chars().filter(is_harmless)).chain(['\n']));
    }
    let padded = Sample { text, ..sample.clone() };
    let outcome = padded.run("picture");
    assert_eq!((outcome.status, outcome.out), (status, out), "{padded:?}\n{}", outcome.errors);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_option_that_names_a_default((_, options, text) in written()) {
        check_defaults(&Sample::new(&options, &text));
    }

    #[test]
    fn white_space_after_the_rows(
        (_, options, text) in written(),
        blanks in prop::collection::vec(select(&BLANKS[..]), 1..4),
    ) {
        check_blanks(&Sample::new(&options, &text), &blanks);
    }
}

#[test]
fn both_in_chosen_and_shared_cases() {
    let chosen = ["S#.\n  ..G", "S#. ..G", "Sg\n.G", "0\n0", "2 2 0 0 0 0\n2 2 0 1 0 0"];
    let titled = ["Map\nS#.\n..G", "My map\nLevels\nS#   G\n#    #", "Maze\n0100\n0000"];
    let chosen = chosen.iter().chain(&titled).map(|text| Sample::new("", text));
    for sample in chosen.chain(sample::shared()) {
        check_defaults(&sample);
        check_blanks(&sample, &BLANKS);
    }
}
