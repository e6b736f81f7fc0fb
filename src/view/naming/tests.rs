//! Ready-made names, and those from a host's list.

use proptest::prelude::*;

use super::*;
use crate::{
    campaign::{Language, Time, User},
    rules::{SIDE_LIMIT, Seats, Seed},
    view::{pasted, tap::tests::seeded},
};

/// Few, and alike, so that they run out and clash.
const LISTS: [&str; 5] = [
    "Иван Петров, Анна Петрова, Анна Ким, Олег Ким, Яков Бельский",
    "Иван, Олег, Анна, Вера\nФамилии: Петрова, Бельский, Ким",
    "Мужчины: Иван, Алвис, Брогар",
    "Фамилии: Петров, Аравель, Бережана",
    "Вера Бельская, Иван, Дорк Аркрат",
];

fn begun(language: Language, flavour: u32, muster: usize, lore: &Lore) -> Campaign {
    let (id, code) = ("campaign".parse().unwrap(), "campaigncampaign".parse().unwrap());
    let mut campaign = Campaign::open(id, code, flavour, names::first_war(Words::of(language), flavour), 0, Time(0));
    campaign.language = language;
    campaign.join(User(1), "Player").unwrap();
    campaign.fill(Some(muster)).unwrap();
    let mut namer = Namer::new(&campaign, lore);
    campaign.begin(Seed([0; 32]), |side| namer.persona(side), Time(0)).unwrap();
    campaign
}

fn rename(campaign: &mut Campaign, lore: &Lore, seat: Seat, gender: Gender) -> String {
    let name = Namer::new(campaign, lore).another(campaign.table.as_ref().unwrap(), seat, gender);
    campaign.name(seat, &name, gender).unwrap();
    name
}

#[test]
fn every_people_has_names_enough_and_shares_none() {
    for words in Language::ALL.map(Words::of) {
        let mut met = HashSet::new();
        for list in (0..CULTURES).map(|number| culture(words, number)) {
            let counts = [list.names(Gender::Male).count(), list.names(Gender::Female).count(), list.surnames.len()];
            assert!(counts.iter().all(|&count| count > SIDE_LIMIT), "{list:?}");
            for name in list.people.iter().map(|(name, _)| name).chain(list.surnames.iter().map(|it| &it.male)) {
                assert!(roots(name).all(|root| met.insert(root)), "{name} stands twice");
            }
            assert!(list.surnames.iter().all(|it| roots(&it.male).eq(roots(&it.female))));
        }
    }
}

#[test]
fn twenty_of_one_gender_are_all_of_their_own_people() {
    for (war, gender) in (0..names::WARS).flat_map(|war| Gender::ALL.map(|gender| (war, gender))) {
        let lore = Lore::default();
        let mut campaign = begun(Language::Ru, u32::from(war) << 24, SIDE_LIMIT, &lore);
        for seat in Seat::first(2 * SIDE_LIMIT) {
            let people = culture(Words::of(Language::Ru), 2 * war + u8::from(seat.index() >= SIDE_LIMIT));
            let name = rename(&mut campaign, &lore, seat, gender);
            let (given, surname) = name.split_once(' ').unwrap();
            assert!(people.names(gender).any(|it| it == given), "{name}");
            assert!(people.surnames.iter().any(|it| it.of(gender) == surname), "{name}");
        }
    }
}

#[test]
fn asking_for_another_name_goes_round_the_whole_list() {
    let mut lore = Lore::default();
    lore.names.a = pasted::read("Иван Ким, Олег Цой, Пётр Грин, Глеб Бах, Марк Юн").unwrap();
    let (mut campaign, seat) = (begun(Language::Ru, 5, 1, &lore), Seat::first(1).next().unwrap());
    let met: HashSet<_> = (0..5).map(|_| rename(&mut campaign, &lore, seat, Gender::Male)).collect();
    assert_eq!(met, lore.names.a.names(Gender::Male).map(str::to_owned).collect());
}

/// Written apart from `roots`, for the names that these tests can meet.
fn shared(one: &str, other: &str) -> bool {
    let male = |word: &str| word.replace("ская", "ский").trim_end_matches(['а', 'a']).to_owned();
    one.split(' ').any(|word| other.split(' ').any(|it| male(it) == male(word)))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded() })]

    #[test]
    fn nobody_shares_a_first_name_or_a_surname_unless_a_player_typed_it(
        flavour: u32,
        english: bool,
        muster in 1..=SIDE_LIMIT,
        lists in prop::array::uniform2(prop::option::of(prop::sample::select(&LISTS[..]))),
        acts in prop::collection::vec((0..3u8, 0..40usize, 0..40usize, 0..2usize), 0..12),
    ) {
        let mut lore = Lore::default();
        [lore.names.a, lore.names.b] = lists.map(|list| list.map(|it| pasted::read(it).unwrap()).unwrap_or_default());
        let mut campaign = begun(Language::ALL[usize::from(english)], flavour, muster, &lore);
        let (seats, mut typed): (Vec<_>, _) = (Seat::first(2 * muster).collect(), Seats::NONE);
        for (act, seat, other, gender) in acts {
            let (seat, other, gender) = (seats[seat % seats.len()], seats[other % seats.len()], Gender::ALL[gender]);
            let table = campaign.table.as_ref().unwrap();
            if act == 0 {
                let name = format!("{} Тайный{}", table[other].name.split(' ').next().unwrap(), seat.number());
                make_way(&mut campaign, &lore, seat, &name);
                campaign.name(seat, &name, gender).unwrap();
                typed.insert(seat);
                let table = campaign.table.as_ref().unwrap();
                prop_assert!(table.unseen.iter().all(|unseen| !shared(&table[unseen].name, &name)));
            } else {
                let name = rename(&mut campaign, &lore, seat, gender);
                typed = typed.without(seat);
                let table = campaign.table.as_ref().unwrap();
                prop_assert!(seats.iter().all(|&other| other == seat || !shared(&table[other].name, &name)), "{name}");
            }
        }
        let table = campaign.table.as_ref().unwrap();
        let made = table.game.seats() - typed;
        for (one, other) in made.iter().flat_map(|one| made.without(one).iter().map(move |other| (one, other))) {
            prop_assert!(!shared(&table[one].name, &table[other].name), "{} {}", table[one].name, table[other].name);
        }
    }
}
