//! What a line about heirs is given: parents, kinship, and the words that were handed down.

use crate::{
    campaign::{Forebear, Gender, Heir, Kinship, Language},
    rules::Seat,
    view::{
        Named, Scene, Words,
        autolink::JOINER,
        narration::cue::Cue,
        plain,
        words::{Argument, keys},
    },
};

/// How the ids of such lines begin.
const PREFIX: &str = "legacy-";

keys!(Kinship {
    Kinship::Child => "child",
    Kinship::Niece => "niece",
    Kinship::Pupil => "pupil",
    Kinship::Survivor => "survivor",
});

/// None for any other line.
pub(in crate::view::narration) fn arguments(
    scene: Scene,
    id: &str,
    cue: &Cue,
) -> Vec<(&'static str, Box<dyn Argument>)> {
    let Some(lineage) = scene.campaign.lineage.as_ref().filter(|_| id.starts_with(PREFIX)) else { return Vec::new() };
    let mut all: Vec<(_, Box<dyn Argument>)> =
        vec![("title", Box::new(quotable(&lineage.title))), ("generation", Box::new(lineage.generation))];
    for (seat, names) in [(cue.subject.first(), ["parent", "kin"]), (cue.other.first(), ["o-parent", "o-kin"])] {
        if let Some((seat, (heir, parent))) = seat.and_then(|seat| Some((seat, scene.campaign.descent(seat)?))) {
            all.push((names[0], Box::new(Named::forebear(scene.campaign.language, parent))));
            all.push((names[1], Box::new(kin(scene.words, scene.gender(seat), heir, parent))));
        }
    }
    if let Some((heir, _)) = cue.subject.first().and_then(|seat| scene.campaign.descent(seat)) {
        all.push(("keepsake", Box::new(quotable(&heir.keepsake.text))));
        all.push(("line", Box::new(quotable(heir.line.as_ref().map_or("", |line| &line.text)))));
    }
    all
}

/// «дочь Ильи Корна». None for a stranger.
pub(crate) fn descent(scene: Scene, seat: Seat) -> Option<String> {
    let (heir, parent) = scene.campaign.descent(seat)?;
    Some(past_descent(scene.campaign.language, scene.gender(seat), heir, parent))
}

/// The same of any war's heir, of this gender.
pub(crate) fn past_descent(language: Language, gender: Gender, heir: &Heir, parent: &Forebear) -> String {
    let words = Words::of(language);
    plain!(words, "legacy-descent", kin = kin(words, gender, heir, parent), parent = Named::forebear(language, parent))
}

/// What the heir is to the parent. The one left behind has a word of their own, unless the heir's gender belies it.
fn kin(words: Words, gender: Gender, heir: &Heir, parent: &Forebear) -> String {
    match parent.survivor.as_ref().filter(|it| heir.kinship == Kinship::Survivor && it.gender == gender) {
        Some(survivor) => survivor.relation.clone(),
        None => plain!(words, "legacy-kin", kinship = heir.kinship, gender = gender),
    }
}

/// Someone's words without the quotation marks and the full stop that a line puts round them itself.
pub(super) fn quotable(text: &str) -> String {
    let text = text.strip_suffix('.').filter(|rest| !rest.ends_with('.')).unwrap_or(text);
    let inside = |(open, close): (char, char)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains([open, close]))
    };
    let text = [('«', '»'), ('“', '”'), ('"', '"')].into_iter().find_map(inside).unwrap_or(text);
    // The narrator capitalises whatever follows a full stop and a space, which «часы им. деда» must escape.
    text.replace(". ", &format!(".{JOINER} "))
}
