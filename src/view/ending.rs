//! The closing message of a game.

use super::{Fold, Html, Scene, narration, say, status};
use crate::{
    campaign::Prose,
    rules::{Event, Seat, Seats, Side, Viewer},
};

/// The end of the game: the lives of `seats` in full, everyone's fate, and the seed. `own` gives what stands in place of
/// the narrator's story of a life, if anything does.
pub(crate) fn epilogue(
    scene: Scene,
    history: &[Event],
    seats: Seats,
    own: impl Fn(Seat) -> Option<Prose>,
) -> Vec<Html> {
    let (words, game) = (scene.words, scene.game);
    let heading = say!(words, "ending-heading", title = scene.campaign.war.title);
    let result = Html::lines([heading, status::victory(scene, Viewer::Public)]);
    let epilogues = narration::Epilogues::of(scene, history);
    let fate = |seat: Seat| {
        let fate = game[seat].exit.map(|exit| narration::fate(scene, seat, exit));
        let fate = match fate {
            Some(fate) => say!(words, "ending-fate", name = scene.name(seat), fate = fate),
            None => say!(words, "ending-survivor", name = scene.name(seat), gender = scene.gender(seat)),
        };
        match game[seat].turncoat {
            true => say!(words, "epilogue-crossed", fate = fate, g = scene.gender(seat)),
            false => fate,
        }
    };
    let life = |seat| match own(seat) {
        Some(text) if !text.text().is_empty() => {
            Html::prose(say!(words, "heading", text = fate(seat)), &text, Fold::Never)
        }
        None if !scene.campaign.results_only => {
            vec![Html::lines([say!(words, "heading", text = scene.name(seat)), epilogues.say(seat)])]
        }
        _ => vec![fate(seat)],
    };
    let life =
        |seat| life(seat).into_iter().chain(Some(super::kin::remembered(scene, seat)).filter(|it| !it.is_empty()));
    let others = Side::BOTH.into_iter().filter_map(|side| {
        let rest = (game.seats() - seats).filter(|seat| game[seat].side() == side);
        let heading = say!(words, "heading", text = scene.side_name(side));
        (!rest.is_empty()).then(|| Html::lines([heading].into_iter().chain(rest.iter().map(fate))))
    });
    let [seed, hash] = [hex::encode(game.seed().0), game.seed().hash()].map(|digits| Html::live(&digits));
    let seed = say!(words, "ending-seed", seed = seed, hash = hash);
    Html::pack([result].into_iter().chain(seats.iter().flat_map(life)).chain(others).chain([seed]))
}
