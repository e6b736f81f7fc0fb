//! Names for characters: from the host's list for a side while it lasts, and then from the side's people.

mod family;

use std::collections::HashSet;

use super::{Words, names, plain, tap::digest};
use crate::{
    campaign::{
        Campaign, Forebear, Gender, Lore, NameList, PastWar, Persona, Surname, Table,
        text::{Field, fold},
    },
    rules::{BySide, Seat, Side, Step},
};

const CULTURES: u8 = 2 * names::WARS;
/// Parts of a surname that many families share.
pub(super) const PARTICLES: [&str; 22] = [
    "де", "ди", "да", "дер", "ла", "ле", "ван", "фон", "аль", "ибн", "бен", "de", "di", "da", "der", "la", "le", "van",
    "von", "al", "ibn", "ben",
];
/// Those in which a man's surname differs from a woman's.
const ENDINGS: [&str; 10] = ["ая", "ий", "ый", "ой", "а", "aya", "iy", "a", "y", "i"];

pub(super) fn is_patronymic(word: &str) -> bool {
    ["вич", "вна", "ична", "vich", "vna"].iter().any(|ending| word.ends_with(ending))
}

/// What two names must not share: each word that tells people apart, without the ending of its gender.
fn roots(name: &str) -> impl Iterator<Item = String> {
    let words: Vec<String> = name.split([' ', '-']).map(fold).filter(|word| word.chars().count() > 1).collect();
    let long = words.len() > 2;
    let telling = move |word: &String| !(long && (is_patronymic(word) || PARTICLES.contains(&word.as_str())));
    words.into_iter().filter(telling).map(|word| {
        let root = ENDINGS.iter().find_map(|ending| word.strip_suffix(ending)).filter(|root| root.chars().count() > 1);
        root.unwrap_or(&word).to_owned()
    })
}

/// A player is about to give a seat this name. Ready-made names that share a part of it change, if nobody knows them.
pub(crate) fn make_way(campaign: &mut Campaign, lore: &Lore, seat: Seat, typed: &str) {
    let own: Vec<String> = roots(typed).collect();
    let Some(table) = campaign.table.as_ref().filter(|table| table.game.step() == Step::Creation) else { return };
    let namesakes = table.unseen.without(seat).filter(|it| roots(&table[it].name).any(|root| own.contains(&root)));
    for namesake in namesakes {
        let namer = Namer::new(campaign, lore).avoiding(typed);
        if let Some(table) = &mut campaign.table {
            table[namesake].name = namer.another(table, namesake, table[namesake].gender);
        }
    }
}

fn culture(words: Words, number: u8) -> NameList {
    let people = [
        (plain!(words, "culture-men", number = number), Gender::Male),
        (plain!(words, "culture-women", number = number), Gender::Female),
    ];
    let people = people.iter().flat_map(|(all, gender)| all.split_whitespace().map(|name| (name.to_owned(), *gender)));
    let surname = |forms: &str| {
        let (male, female) = forms.split_once('/').unwrap_or((forms, forms));
        Surname { male: male.to_owned(), female: female.to_owned() }
    };
    let surnames = plain!(words, "culture-surnames", number = number).split_whitespace().map(surname).collect();
    NameList { people: people.collect(), surnames }
}

/// Gives out names that share nothing with those taken.
pub(crate) struct Namer<'a> {
    words: Words,
    flavour: u32,
    war: u8,
    lists: &'a BySide<NameList>,
    /// Their heirs bear their surnames, and nobody else does.
    parents: Vec<Forebear>,
    taken: HashSet<String>,
}

impl<'a> Namer<'a> {
    pub(crate) fn new(campaign: &Campaign, lore: &'a Lore) -> Self {
        let (words, war) = (Words::of(campaign.language), names::origin(campaign, lore));
        let parents = campaign.lineage.as_ref().map(|lineage| lineage.parents.clone()).unwrap_or_default();
        let taken = parents.iter().flat_map(|parent| roots(&parent.name)).collect();
        Self { words, flavour: campaign.flavour, war, lists: &lore.names, parents, taken }
    }

    /// For a war whose game is gone.
    pub(crate) fn of_past(past: &PastWar) -> Self {
        const NONE: NameList = NameList { people: Vec::new(), surnames: Vec::new() };
        static LISTS: BySide<NameList> = BySide { a: NONE, b: NONE };
        let (words, flavour) = (Words::of(past.language), digest(past.id.as_str()));
        let taken = past.characters.iter().flat_map(|character| roots(&character.forebear.name)).collect();
        Self { words, flavour, war: past.origin, lists: &LISTS, parents: Vec::new(), taken }
    }

    pub(crate) fn fresh(&self, side: Side, gender: Gender) -> String {
        self.next(side, gender, "")
    }

    pub(crate) fn avoiding(mut self, name: &str) -> Self {
        self.taken.extend(roots(name));
        self
    }

    /// The first name of a new seat. Its gender is drawn, unless the host's list has only the other left.
    pub(crate) fn persona(&mut self, side: Side) -> Persona {
        let first = usize::from(self.rank(&self.taken.len().to_string()) >> 31 == 1);
        let genders = [Gender::ALL[first], Gender::ALL[1 - first]];
        let listed = |&gender: &Gender| self.lists[side].names(gender).any(|name| self.is_free(name));
        let gender = genders.into_iter().find(listed).unwrap_or(genders[0]);
        let name = self.next(side, gender, "");
        self.taken.extend(roots(&name));
        Persona { name, gender }
    }

    /// A name other than the one that the seat bears. Asking again and again goes round all that are free.
    pub(crate) fn another(mut self, table: &Table, seat: Seat, gender: Gender) -> String {
        self.taken.extend(table.game.seats().without(seat).iter().flat_map(|other| roots(&table[other].name)));
        let name = self.next(table.game[seat].home, gender, &table[seat].name);
        match table[seat].heir.as_ref().and_then(|heir| self.parents.get(heir.family.index())) {
            Some(parent) => self.of_family(name, gender, parent.side, (&parent.name, parent.gender)),
            None => name,
        }
    }

    /// A name other than `old` for one whom a character leaves behind. One of the `family` has the character's surname.
    pub(crate) fn relative(mut self, table: &Table, seat: Seat, gender: Gender, family: bool, old: &str) -> String {
        for role in table.game.seats().iter().map(|other| &table[other]) {
            self.taken.extend(roots(&role.name).chain(role.known_kin().into_iter().flat_map(|kin| roots(&kin.name))));
        }
        let (side, own) = (table.game[seat].home, &table[seat]);
        let name = self.next(side, gender, old);
        if family { self.of_family(name, gender, side, (&own.name, own.gender)) } else { name }
    }

    fn next(&self, side: Side, gender: Gender, old: &str) -> String {
        let (old_given, old_surname) = old.split_once(' ').unwrap_or((old, ""));
        let given = self.sources(side).find_map(|list| {
            let free = list.names(gender).filter(|&name| name != old && name != old_given && self.is_free(name));
            self.after(old_given, free)
        });
        // A table cannot take all the names of twelve peoples.
        let Some(given) = given else { return old.to_owned() };
        if given.contains(' ') {
            return given;
        }
        let own: Vec<String> = roots(&given).collect();
        let fits = |surname: &&str| {
            Field::Name.accept(&format!("{given} {surname}")).is_ok() && roots(surname).all(|root| !own.contains(&root))
        };
        let surname = self.sources(side).find_map(|list| {
            let free = list.surnames.iter().filter(|it| self.is_free(&it.male) && self.is_free(&it.female));
            self.after(old_surname, free.map(|surname| surname.of(gender)).filter(fits))
        });
        surname.map_or(given.clone(), |surname| format!("{given} {surname}"))
    }

    /// The host's list, the side's people, and those of other wars should players have typed all the rest.
    fn sources(&self, side: Side) -> impl Iterator<Item = NameList> {
        let (own, words) = (2 * self.war + side as u8, self.words);
        let cultures = (0..CULTURES).step_by(2).map(move |step| culture(words, (own + step) % CULTURES));
        [self.lists[side].clone()].into_iter().chain(cultures)
    }

    fn is_free(&self, name: &str) -> bool {
        roots(name).all(|root| !self.taken.contains(&root))
    }

    /// The names stand in a ring, in an order of the campaign's own.
    fn after<'n>(&self, old: &str, names: impl Iterator<Item = &'n str>) -> Option<String> {
        let place = |name: &str| self.rank(name.split(' ').next().unwrap_or(name));
        let start = place(old).wrapping_add(1);
        names.min_by_key(|name| place(name).wrapping_sub(start)).map(str::to_owned)
    }

    fn rank(&self, text: &str) -> u32 {
        // The second digest spreads a difference in the last letter.
        digest(&format!("{:x}{text}", digest(&format!("{}{text}", self.flavour))))
    }
}

#[cfg(test)]
mod tests;
