//! Draws a bomb, says it in a mix of ways, and drops, repeats or misspells a word.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::EdgeworkLine;
use super::sayings::{TOPICS, sayings};
use crate::edgework::{Edgework, Piece, Ports};
use crate::random::{Random, seeded};
use crate::text::prose::join;
use crate::text::spoken;

const BOMBS: u64 = 20_000;

fn draw(random: &mut Random) -> Edgework {
    let mut bomb = Edgework {
        strikes: Some(random.random_range(0..3)),
        solved: Some(random.random_range(0..11)),
        modules: Some(random.random_range(11..24)),
        ..Edgework::default()
    };
    bomb.draw_widgets(random);
    bomb
}

/// The words of a line, and what they tell of the bomb.
fn say(bomb: &Edgework, random: &mut Random) -> (Vec<String>, Edgework) {
    let mut told = bomb.clone();
    let line = if random.random_ratio(1, 4) {
        let printed = TOPICS.map(|topic| sayings(topic, bomb).remove(0));
        let (widgets, counts) = printed.split_at(4);
        let parts = widgets.iter().filter(|part| !part.is_empty());
        format!("{} {}", join(parts, " // "), counts.join(" "))
    } else {
        let named = bomb.named_ports().filter(|ports| !ports.is_empty());
        let vaguer = [bomb.port_count().map(Ports::Count), named.map(Ports::Named)];
        told.ports = vaguer
            .choose(random)
            .cloned()
            .flatten()
            .filter(|_| random.random());
        told.ports = told.ports.or(bomb.ports.clone());
        let mut topics = TOPICS;
        topics.shuffle(random);
        let separator = *[" ", ", "].choose(random).unwrap();
        let said = topics.map(|topic| {
            let mut ways = sayings(topic, &told);
            ways.retain(|way| !way.is_empty());
            ways.choose(random).unwrap().clone()
        });
        said.join(separator)
    };
    (line.split(' ').map(String::from).collect(), told)
}

fn damage(words: &mut Vec<String>, random: &mut Random) {
    let place = random.random_range(0..words.len());
    let at = random.random_range(0..words[place].len());
    let letter = random.random_range('a'..='z');
    match random.random_range(0..5) {
        0 => _ = words.remove(place),
        1 => words.insert(place, words[place].clone()),
        2 => _ = words[place].remove(at),
        3 => words[place].insert(at, letter),
        _ => words[place].replace_range(at..=at, &letter.to_string()),
    }
}

/// The pieces that an answer would be given on, and that are not so on the bomb.
fn untrue(line: &EdgeworkLine, bomb: &Edgework) -> Vec<Piece> {
    let read = line.edgework();
    let is_true = |piece: Piece| match (piece, &read.ports) {
        (Piece::Ports, Some(Ports::Count(count))) => Some(*count) == bomb.port_count(),
        (Piece::Ports, Some(Ports::Named(_))) => read.named_ports() == bomb.named_ports(),
        _ => piece.value(read) == piece.value(bomb),
    };
    let is_taken = |piece: Piece| !piece.is_missing(read) && line.problem_in(&[piece]).is_none();
    let pieces = Piece::ALL.into_iter();
    pieces
        .filter(|&piece| is_taken(piece) && !is_true(piece))
        .collect()
}

/// Letter case, punctuation, the noun after a port and the spelling of a number are not heard.
fn heard(text: &str) -> String {
    let words = text.split([' ', ',', '/', '=']);
    let words = words.filter(|word| !["", "port"].contains(word));
    let digits = |word: &str| spoken::number(word).map_or(word.into(), |number| number.to_string());
    join(words.map(digits), " ").to_lowercase() + " "
}

/// Whether the text is nothing but sayings of this bomb, each topic once at most.
fn describes(text: &str, bomb: &Edgework, topics: &[Piece]) -> bool {
    text.is_empty()
        || topics.iter().any(|&topic| {
            let others: Vec<_> = topics
                .iter()
                .copied()
                .filter(|&other| other != topic)
                .collect();
            let ways = sayings(topic, bomb);
            let mut rests = ways.iter().filter_map(|way| text.strip_prefix(&heard(way)));
            rests.any(|rest| describes(rest, bomb, &others))
        })
}

#[test]
fn what_is_said_plainly_is_read_in_full_or_asked_about() {
    let mut asked = 0;
    for seed in 0..BOMBS / 4 {
        let random = &mut seeded(seed);
        let (words, told) = say(&draw(random), random);
        let text = words.join(" ");
        let line = EdgeworkLine::read(&text);
        match line.problem() {
            Some(_) => asked += 1,
            None => assert!(
                line.edgework() == &told || describes(&heard(&text), line.edgework(), &TOPICS),
                "{text}"
            ),
        }
    }
    // Those are the lines with a bare number, or a lone "Serial", beside something that could own it.
    assert!(asked < BOMBS / 4 / 10, "{asked}");
}

#[test]
fn what_is_taken_from_a_damaged_line_is_true_unless_the_line_describes_another_bomb() {
    let mut wrong = Vec::new();
    for seed in 0..BOMBS {
        let random = &mut seeded(seed);
        let bomb = draw(random);
        let (mut words, told) = say(&bomb, random);
        if EdgeworkLine::read(&words.join(" ")).edgework() != &told {
            continue;
        }
        damage(&mut words, random);
        let text = words.join(" ");
        let line = EdgeworkLine::read(&text);
        let untrue = untrue(&line, &bomb);
        if !untrue.is_empty() && !describes(&heard(&text), line.edgework(), &TOPICS) {
            wrong.push(format!("{text}: {untrue:?} are not those of {bomb}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
