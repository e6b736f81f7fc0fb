//! The host's settings, page by page.

use super::{
    Html, Key, Keypad, Words, names,
    naming::Namer,
    plain, say,
    tap::{HostingTap, SettingsPage, SettingsTap, Tap},
};
use crate::{
    campaign::{Campaign, Century, Gender, Language, Lengths, Lore, NAME_LIMIT, NameList, Phase, Quiet, Setting, Time},
    card::Card,
    rules::{Part, SIDE_LIMIT, Side, Step},
};

/// Buttons carry a place in this list, so new zones go last.
pub(crate) const ZONES: [&str; 8] = [
    "Europe/Moscow",
    "Europe/Kaliningrad",
    "Europe/Samara",
    "Asia/Yekaterinburg",
    "Asia/Novosibirsk",
    "Asia/Vladivostok",
    "Europe/Berlin",
    "UTC",
];

fn show(page: SettingsPage) -> Tap {
    Tap::Settings(SettingsTap::Show(page))
}

fn ask(label: String, setting: Setting) -> (String, Tap) {
    (label, Tap::Settings(SettingsTap::Ask(setting)))
}

/// The page that a typed setting belongs to.
pub(crate) fn page_of(setting: Setting) -> SettingsPage {
    match setting {
        Setting::Title | Setting::SideName(_) => SettingsPage::War,
        Setting::Premise | Setting::SideLore(_) | Setting::Opening(_) => SettingsPage::Lore,
        Setting::Names(_) => SettingsPage::Names,
        Setting::Lengths | Setting::Quiet | Setting::Zone => SettingsPage::Pace,
    }
}

pub(crate) fn card(campaign: &Campaign, lore: &Lore, page: SettingsPage, now: Time) -> Card {
    let (words, keypad) = (Words::of(campaign.language), &mut Keypad::of(campaign));
    let (war, pace) = (&campaign.war, &campaign.pace);
    let option = |label, chosen, tap| (words.ticked(label, chosen), Tap::Settings(tap));
    let text = match page {
        SettingsPage::Main => return overview(campaign, now),
        SettingsPage::War => {
            let ready = (0..names::WARS).map(|number| (number, names::war(words, number)));
            keypad.grid(
                2,
                ready.map(|(number, ready)| option(ready.title.clone(), ready == *war, SettingsTap::War(number))),
            );
            keypad.grid(1, [ask(plain!(words, "key-own-title"), Setting::Title)]);
            keypad.grid(
                1,
                Side::BOTH
                    .map(|side| ask(plain!(words, "key-rename-side", side = war.sides[side]), Setting::SideName(side))),
            );
            let key = |label, century| option(label, campaign.century == century, SettingsTap::Century(century));
            keypad.grid(
                2,
                [
                    key(plain!(words, "key-last-century"), Century::Last),
                    key(plain!(words, "key-our-century"), Century::Ours),
                ],
            );
            say!(words, "settings-war", title = war.title, a = war.sides.a, b = war.sides.b)
        }
        SettingsPage::Lore => {
            lore_keys(campaign, lore, keypad);
            say!(words, "settings-lore")
        }
        SettingsPage::Names => {
            let label = |side| words.ticked(war.sides[side].clone(), !lore.names[side].is_empty());
            keypad.grid(2, Side::BOTH.map(|side| ask(label(side), Setting::Names(side))));
            let mut namer = Namer::new(campaign, lore);
            let source = |side: Side| {
                let [one, other] = [(); 2].map(|()| namer.persona(side).name);
                let count = lore.names[side].len();
                say!(words, "names-source", side = war.sides[side], count = count, one = one, other = other)
            };
            Html::paragraphs([say!(words, "settings-names"), Html::lines(Side::BOTH.map(source))])
        }
        SettingsPage::Pace => {
            let key = |label, lengths| option(label, pace.lengths == lengths, SettingsTap::Lengths(lengths));
            keypad.grid(
                2,
                [
                    key(plain!(words, "key-days"), Some(Lengths::DAYS)),
                    key(plain!(words, "key-evening"), Some(Lengths::EVENING)),
                    key(plain!(words, "key-no-deadlines"), None),
                    ask(plain!(words, "key-own-pace"), Setting::Lengths),
                    (plain!(words, "key-quiet"), show(SettingsPage::Quiet)),
                    (plain!(words, "key-zone"), show(SettingsPage::Zone)),
                ],
            );
            say!(words, "settings-pace", pace = words.pace(pace, now), zone = pace.zone)
        }
        SettingsPage::Quiet => {
            let key = |label, quiet| option(label, pace.quiet == quiet, SettingsTap::Quiet(quiet));
            let nights = [Quiet::NIGHT, Quiet { from: 22, to: 8 }, Quiet { from: 1, to: 10 }];
            keypad.grid(3, nights.map(|night| key(format!("{:02}–{:02}", night.from, night.to), Some(night))));
            keypad.grid(2, [key(plain!(words, "key-no-quiet"), None), ask(plain!(words, "key-other"), Setting::Quiet)]);
            say!(words, "settings-quiet")
        }
        SettingsPage::Zone => {
            let key = |(number, zone)| {
                option(plain!(words, "key-ready-zone", number = number), pace.zone == zone, SettingsTap::Zone(number))
            };
            keypad.grid(2, (0..).zip(ZONES).map(key).chain([ask(plain!(words, "key-other"), Setting::Zone)]));
            say!(words, "settings-zone", zone = pace.zone)
        }
        SettingsPage::Computers => {
            let seating = (campaign.phase() == Phase::Lobby).then(|| {
                let key = |label, muster: u8| {
                    option(label, campaign.muster == usize::from(muster), SettingsTap::Muster(muster))
                };
                keypad.grid(1, [key(plain!(words, "key-no-computers"), 0)]);
                keypad.grid(4, [1, 2, 3, 4, 5, 6, 10, SIDE_LIMIT as u8].map(|muster| key(muster.to_string(), muster)));
                let first = campaign.people_first;
                keypad.grid(1, [option(plain!(words, "key-people-first"), first, SettingsTap::PeopleFirst(!first))]);
                say!(words, "settings-computers", a = campaign.strength().a, b = campaign.strength().b, first = first)
            });
            let silent = campaign.silent_computers;
            keypad.grid(1, [option(plain!(words, "key-own-words"), !silent, SettingsTap::SilentComputers(!silent))]);
            Html::paragraphs(seating.into_iter().chain([say!(words, "settings-own-words", silent = silent)]))
        }
    };
    let parent =
        if matches!(page, SettingsPage::Quiet | SettingsPage::Zone) { SettingsPage::Pace } else { SettingsPage::Main };
    keypad.key(plain!(words, "key-back"), show(parent)).card(text)
}

pub(super) fn lore_keys(campaign: &Campaign, lore: &Lore, keypad: &mut Keypad) {
    let (words, war) = (Words::of(campaign.language), &campaign.war);
    let key =
        |label, setting| ask(words.ticked(label, lore.text(setting).is_some_and(|text| !text.is_empty())), setting);
    keypad.grid(1, [key(plain!(words, "key-premise"), Setting::Premise)]);
    keypad.grid(2, Side::BOTH.map(|side| key(war.sides[side].clone(), Setting::SideLore(side))));
    keypad.grid(3, Part::ALL.map(|part| key(plain!(words, "part", part = part), Setting::Opening(part))));
}

fn overview(campaign: &Campaign, now: Time) -> Card {
    let (words, keypad, war) = (Words::of(campaign.language), &mut Keypad::of(campaign), &campaign.war);
    let lobby = campaign.phase() == Phase::Lobby;
    let computers = campaign.table.as_ref().is_none_or(|table| !table.computers().is_empty());
    let pages = [
        lobby.then(|| (plain!(words, "key-war"), SettingsPage::War)),
        Some((plain!(words, "key-lore"), SettingsPage::Lore)),
        Some((plain!(words, "key-pace"), SettingsPage::Pace)),
        lobby.then(|| (plain!(words, "key-names"), SettingsPage::Names)),
        computers.then(|| (plain!(words, "key-computers"), SettingsPage::Computers)),
    ];
    keypad.grid(2, pages.into_iter().flatten().map(|(label, page)| (label, show(page))));
    let only = campaign.results_only;
    keypad.key(words.ticked(plain!(words, "key-results-only"), only), Tap::Settings(SettingsTap::ResultsOnly(!only)));
    let (reviews, creating) = (campaign.reviews_sheets, campaign.step() <= Some(Step::Creation));
    let review =
        (words.ticked(plain!(words, "key-review-sheets"), reviews), Tap::Settings(SettingsTap::ReviewSheets(!reviews)));
    keypad.grid(1, creating.then_some(review));
    let others = Language::ALL.into_iter().filter(|&language| lobby && language != campaign.language);
    keypad.grid(
        1,
        others.map(|other| (plain!(Words::of(other), "key-language"), Tap::Settings(SettingsTap::Language(other)))),
    );
    let pace = words.pace(&campaign.pace, now);
    let text = say!(words, "settings", title = war.title, a = war.sides.a, b = war.sides.b, pace = pace, lobby = lobby);
    let notes = [
        only.then(|| say!(words, "settings-results-only")),
        (reviews && creating).then(|| say!(words, "settings-reviews")),
    ];
    keypad.card(Html::paragraphs([text].into_iter().chain(notes.into_iter().flatten())))
}

/// Asks the host to type a setting.
pub(crate) fn question(campaign: &Campaign, lore: &Lore, setting: Setting) -> Card {
    let (words, keypad, sides) = (Words::of(campaign.language), &mut Keypad::of(campaign), &campaign.war.sides);
    let limit = setting.field().map_or(0, |field| field.limit());
    let question = match setting {
        Setting::Title => say!(words, "ask-title", limit = limit),
        Setting::SideName(side) => say!(words, "ask-side-name", side = sides[side], limit = limit),
        Setting::Premise => say!(words, "ask-premise", limit = limit),
        Setting::SideLore(side) => say!(words, "ask-side-lore", side = sides[side], limit = limit),
        Setting::Opening(part) => say!(words, "ask-opening", part = part, limit = limit),
        Setting::Names(side) if lore.names[side].is_empty() => {
            say!(words, "ask-names", side = sides[side], count = NAME_LIMIT, limit = limit)
        }
        Setting::Names(side) => say!(words, "ask-more-names", side = sides[side]),
        Setting::Lengths => say!(words, "ask-pace"),
        Setting::Quiet => say!(words, "ask-quiet"),
        Setting::Zone => say!(words, "ask-zone"),
    };
    let written = match setting {
        Setting::Names(side) => Some(listing(words, &lore.names[side])).filter(|list| !list.is_empty()),
        _ => lore
            .text(setting)
            .filter(|it| !it.is_empty())
            .map(|text| say!(words, "so-far", text = super::lore::excerpt(text))),
    };
    if lore.is_own(setting) && names::ready_text(campaign, lore, setting).is_some() {
        let (label, tap) = (plain!(words, "key-ready-text"), Tap::Settings(SettingsTap::Restore(setting)));
        keypad.grid(1, [Key::danger_if(written.is_some(), label, tap)]);
    }
    if written.is_some() {
        keypad.danger(plain!(words, "key-clear"), Tap::Settings(SettingsTap::Clear(setting)));
    }
    if let Some(kind) = setting.kind().filter(|_| lore.text(setting).is_some_and(super::lore::is_long)) {
        keypad.key(plain!(words, "key-draft-whole"), Tap::Hosting(HostingTap::Read(kind)));
    }
    keypad.key(plain!(words, "key-back"), show(page_of(setting)));
    keypad.card(Html::paragraphs([question].into_iter().chain(written)))
}

/// A side's list, as it was understood.
fn listing(words: Words, list: &NameList) -> Html {
    let [men, women] = Gender::ALL.map(|gender| list.names(gender).collect());
    let surnames: Vec<_> = list.surnames.iter().map(|surname| surname.male.as_str()).collect();
    let kinds = [("men", men), ("women", women), ("surnames", surnames)];
    Html::lines(kinds.into_iter().filter(|(_, names)| !names.is_empty()).map(|(kind, names)| {
        say!(words, "names-listed", kind = kind, names = Html::join(names.into_iter().map(Html::escape), ", "))
    }))
}
