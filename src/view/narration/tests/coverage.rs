//! Every kind of line, and every word of the ledger, is reached by some game.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, Pattern, PatternElement};

use super::{super::fate, listening::said_in, *};

/// The fixed words of a pattern and of all its branches.
fn fragments<'a>(pattern: &Pattern<&'a str>) -> Vec<&'a str> {
    let of = |element: &PatternElement<&'a str>| match element {
        PatternElement::TextElement { value } => vec![*value],
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            variants.iter().flat_map(|variant| fragments(&variant.value)).collect()
        }
        PatternElement::Placeable { .. } => Vec::new(),
    };
    pattern.elements.iter().flat_map(of).collect()
}

#[test]
fn every_kind_of_news_is_told() {
    let mut text = String::new();
    let said = said_in(|| {
        for specimen in scenes::rare().into_iter().chain((0..250).map(Specimen::finished)) {
            let scene = specimen.scene();
            text.extend(whole(&specimen).iter().map(|passage| passage.text.as_str()));
            text.extend(scene.game.seats().iter().filter_map(|seat| Some(fate(scene, seat, scene.game[seat].exit?))));
        }
    });
    let stems: BTreeSet<&str> = said.iter().filter_map(|said| stem(&said.id)).collect();
    let messages = messages(Language::Ru).filter(|message| message.id.name.starts_with("tell-"));
    let silent = messages.filter(|message| match stem(message.id.name) {
        Some(stem) => !stems.contains(stem),
        // A bare stem states the fact of its lines.
        None if stems.contains(message.id.name) => false,
        None => !message.value.iter().flat_map(fragments).all(|fragment| text.contains(fragment)),
    });
    assert_eq!(silent.map(|message| message.id.name).collect::<Vec<_>>(), [""; 0]);
}
