//! Character sheets, as one viewer may know them.

use super::{
    Fold, Html, Keypad, Scene, Words, narration, plain, say,
    tap::{Look, Tap},
};
use crate::{
    campaign::Papers,
    card::Card,
    rules::{Seat, Side, Stat, Stats, Step, Viewer},
};

impl Scene<'_> {
    /// A button's label: a name and one stat, as the seat that looks may know it, marked if of the other side.
    pub(super) fn person_key(self, looker: Seat, seat: Seat, stat: Stat) -> String {
        let value = self.game.sheet(self.game.viewer(looker), seat).stats[stat];
        let enemy = self.game[seat].side() != self.game[looker].side();
        plain!(self.words, "key-person", name = self.name(seat), value = value, enemy = enemy)
    }

    /// Who plays the character.
    pub(super) fn player(self, seat: Seat) -> String {
        let member = self.campaign.player_of(seat);
        member.map_or_else(|| plain!(self.words, "computer"), |member| member.name.clone())
    }

    /// The same, with a link to their account.
    pub(super) fn account(self, seat: Seat) -> Html {
        let member = self.campaign.player_of(seat);
        member.map_or_else(|| say!(self.words, "computer"), |member| Html::mention(member.user, &member.name))
    }
}

/// What the stats suggest.
pub(super) fn traits(scene: Scene, seat: Seat, stats: Stats) -> Html {
    let level = |stat| ["low", "middling", "high"][(stats[stat].cmp(&5) as i8 + 1) as usize];
    say!(
        scene.words,
        "traits",
        rolled = scene.game.step() == Step::Creation,
        gender = scene.gender(seat),
        health = level(Stat::Health),
        empathy = level(Stat::Empathy)
    )
}

/// Within one message.
pub(super) fn biography(words: Words, papers: &Papers) -> Html {
    let parts = [("sheet-story", &papers.story, 50), ("sheet-temper", &papers.temper, 25)].into_iter();
    let written = parts.filter(|(_, text, _)| !text.is_empty());
    Html::lines(written.map(|(id, text, marks)| say!(words, id, text = Html::embedded(text, marks))))
}

/// The same under a head, in as many blocks as all its marks take.
pub(super) fn whole_biography(words: Words, head: Html, papers: &Papers) -> Vec<Html> {
    let mut blocks = vec![head];
    for (id, text) in [("sheet-story", &papers.story), ("sheet-temper", &papers.temper)] {
        for (place, block) in Html::prose(Html::default(), text, Fold::Never).into_iter().enumerate() {
            let block = if place == 0 { say!(words, id, text = block) } else { block };
            match blocks.last_mut().map(|last| (Html::lines([last.clone(), block.clone()]), last)) {
                Some((longer, last)) if longer.leaves_room() => *last = longer,
                _ => blocks.push(block),
            }
        }
    }
    blocks
}

/// The name and the player, then the stats or the fate.
pub(super) fn entry(scene: Scene, viewer: Viewer, seat: Seat) -> Html {
    let (words, sheet) = (scene.words, scene.game.sheet(viewer, seat));
    let commands = sheet.commands && scene.game.step() < Step::PostsWar;
    let head = say!(words, "sheet-name", name = scene.name(seat), player = scene.account(seat), commands = commands);
    let state = sheet.exit.map_or_else(
        || words.stats(sheet.stats),
        |exit| say!(words, "sheet-fate", fate = narration::fate(scene, seat, exit)),
    );
    Html::lines([head, state])
}

pub(crate) fn card(scene: Scene, viewer: Viewer, seat: Seat, papers: &Papers) -> Card {
    let (words, character, sheet) = (scene.words, &scene.game[seat], scene.game.sheet(viewer, seat));
    let (side, gender) = (scene.side_name(character.side()), scene.gender(seat));
    let standing = say!(
        words,
        "sheet-side",
        side = side,
        gender = gender,
        soldier = character.soldier,
        turncoat = character.turncoat
    );
    let state = if sheet.exit.is_some() { words.stats(sheet.stats) } else { traits(scene, seat, sheet.stats) };
    let ties = scene
        .game
        .ties_seen(viewer, seat)
        .filter_map(|tie| Some(say!(words, "sheet-tie", name = scene.name(tie.other(seat)?), bond = tie.bond)));
    let ties =
        Some(Html::join(ties, ", ")).filter(|ties| !ties.is_empty()).map(|ties| say!(words, "sheet-ties", ties = ties));
    let facts = Html::lines(
        [entry(scene, viewer, seat), state, standing]
            .into_iter()
            .chain(ties)
            .chain(super::kin::sheet_line(scene, seat))
            .chain([super::heirs::inheritance(scene, seat)]),
    );
    let keys = [(plain!(words, "key-dossier"), Look::Dossier(seat)), (plain!(words, "key-roster"), Look::Roster)];
    Keypad::of(scene.campaign)
        .grid(2, keys.map(|(label, look)| (label, Tap::Look(look))))
        .card(Html::paragraphs([facts, biography(words, papers)]))
}

/// Everyone in one message, with a button for each sheet.
pub(crate) fn roster(scene: Scene, viewer: Viewer) -> Card {
    let (words, game) = (scene.words, scene.game);
    let line = |seat| {
        let (name, sheet, computer) = (scene.name(seat), game.sheet(viewer, seat), scene.is_computers(seat));
        let [wealth, health, empathy, sanity] = sheet.stats.0;
        let state = sheet.exit.map_or_else(
            || plain!(words, "roster-stats", wealth = wealth, health = health, empathy = empathy, sanity = sanity),
            |exit| plain!(words, "roster-fate", fate = exit.fate(), gender = scene.gender(seat)),
        );
        say!(words, "roster-line", name = name, computer = computer, state = state)
    };
    let side = |side| {
        let lines = game.seats().filter(|seat| game[seat].side() == side).iter().map(line);
        Html::lines([say!(words, "heading", text = scene.side_name(side))].into_iter().chain(lines))
    };
    let keys = game.seats().iter().map(|seat| (scene.name(seat).to_owned(), Tap::Look(Look::Sheet(seat))));
    let text = Html::paragraphs(Side::BOTH.map(side).into_iter().chain([say!(words, "roster-legend")]));
    Keypad::of(scene.campaign).grid(2, keys).card(text)
}
