//! The sentences of a character's texts that the wall and an heir can quote.

use super::{Prose, Quote, Style, User, text};

/// The most of one character.
const COUNT: usize = 6;
/// A longer sentence is cut.
const LENGTH: usize = 160;
/// A shorter one says little alone, and is taken only for want of others.
const SHORT: usize = 20;

/// Picks from texts in their order. Those of `earlier` that the texts still hold keep their places.
pub(crate) fn pick(texts: &[(Prose, Option<User>)], earlier: &[Quote]) -> Vec<Quote> {
    let of_text = |(prose, author): &(Prose, Option<User>)| {
        sentences(prose).into_iter().map(|text| Quote { text, author: *author }).collect::<Vec<_>>()
    };
    let all: Vec<Vec<Quote>> = texts.iter().map(of_text).collect();
    let long = |quote: &&Quote| text::length(&quote.text) >= SHORT;
    let kept = earlier.iter().filter(|quote| all.iter().any(|text| text.contains(quote)));
    let closing = all.iter().filter_map(|text| text.iter().rfind(long).or(text.last()));
    let opening = all.iter().filter_map(|text| text.iter().find(long));
    let mut picked: Vec<Quote> = Vec::new();
    for quote in kept.chain(closing).chain(opening).chain(all.iter().flatten().filter(long)) {
        if picked.len() < COUNT && !picked.contains(quote) {
            picked.push(quote.clone());
        }
    }
    picked
}

/// None with a spoiler in it, which a quotation would lay bare.
fn sentences(prose: &Prose) -> Vec<String> {
    let (whole, mut spans, mut start, mut ended) = (prose.text(), Vec::new(), 0, false);
    for (place, sign) in whole.char_indices() {
        let runs_on = || whole[place..].trim_start().starts_with(|next: char| next.is_lowercase() || next == '—');
        if sign == '\n' || (ended && sign.is_whitespace() && !runs_on()) {
            spans.push(std::mem::replace(&mut start, place)..place);
        }
        ended = ".!?…".contains(sign) || (ended && "»”\")".contains(sign));
    }
    spans.push(start..whole.len());
    let spoilers: Vec<_> = prose.marks().iter().filter(|mark| mark.style == Style::Spoiler).collect();
    spans.retain(|span| spoilers.iter().all(|mark| mark.span.end <= span.start || span.end <= mark.span.start));
    let lines = spans.into_iter().map(|span| text::one_line(&whole[span]));
    lines.filter(|line| line.chars().any(char::is_alphabetic)).map(cut).collect()
}

fn cut(line: String) -> String {
    match text::first_words(&line, LENGTH) {
        words if words == line => line,
        words => format!("{words}…"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::Mark;

    fn picked(texts: &[Prose], earlier: &[Quote]) -> Vec<Quote> {
        pick(&texts.iter().map(|text| (text.clone(), None)).collect::<Vec<_>>(), earlier)
    }

    fn words(quotes: &[Quote]) -> Vec<&str> {
        quotes.iter().map(|quote| quote.text.as_str()).collect()
    }

    #[test]
    fn the_closing_sentence_comes_first_and_speech_stays_whole() {
        let post = "Утром дали хлеба и т. д. по списку. «Живём!» — сказал сержант.\nЯ не стала с ним спорить. Да.";
        assert_eq!(
            words(&picked(&[post.into()], &[])),
            ["Я не стала с ним спорить.", "Утром дали хлеба и т. д. по списку.", "«Живём!» — сказал сержант."]
        );
    }

    #[test]
    fn a_spoiler_is_never_quoted_and_a_long_sentence_is_cut() {
        let text = format!("Это я донёс на соседа в тот вечер. {}", "Очень долго ".repeat(30));
        let quotes = picked(&[Prose::new(text, [Mark { span: 0..6, style: Style::Spoiler }])], &[]);
        let [only] = words(&quotes)[..] else { panic!("{quotes:?}") };
        assert!(only.starts_with("Очень") && only.ends_with("долго…") && text::length(only) <= LENGTH + 1, "{only}");
    }

    #[test]
    fn a_later_post_moves_no_line_and_a_withdrawn_one_takes_its_own_away() {
        let [first, later] = ["Сначала было тихо и светло.", "Потом стало совсем темно."].map(Prose::from);
        let earlier = picked(std::slice::from_ref(&first), &[]);
        assert_eq!(words(&picked(&[later.clone(), first.clone()], &earlier)), [first.text(), later.text()]);
        assert_eq!(words(&picked(std::slice::from_ref(&later), &earlier)), [later.text()]);
    }
}
