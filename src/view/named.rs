//! People or a side as a message's argument, and the Fluent functions that put them in a case.

use std::borrow::Cow;

use fluent_bundle::{FluentResource, FluentValue, concurrent::FluentBundle, types::FluentType};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::{
    Html, Words, plain,
    words::{Argument, keys},
};
use crate::{
    campaign::{Campaign, Cases, Forebear, Gender, Kin, Language, Role},
    declension::{self, Agreement, Case},
    rules::{Seat, Side},
};

/// One or several people, or a side. It is declined only when a message asks for a case.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Named {
    language: Language,
    names: Vec<Name>,
    /// How many more there are than are named.
    rest: usize,
    bold: bool,
    escape: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Name {
    text: String,
    /// None for a side.
    gender: Option<Gender>,
    cases: Option<Cases>,
}

impl Named {
    fn new(language: Language, names: Vec<Name>) -> Self {
        Self { language, names, rest: 0, bold: false, escape: false }
    }

    pub(crate) fn people<'a>(language: Language, roles: impl IntoIterator<Item = &'a Role>) -> Self {
        let name = |role: &Role| Name { text: role.name.clone(), gender: Some(role.gender), cases: role.cases.clone() };
        Self::new(language, roles.into_iter().map(name).collect())
    }

    pub(crate) fn kin(language: Language, kin: &Kin) -> Self {
        Self::new(language, vec![Name { text: kin.name.clone(), gender: Some(kin.gender), cases: kin.cases.clone() }])
    }

    pub(crate) fn forebear(language: Language, Forebear { name, gender, cases, .. }: &Forebear) -> Self {
        Self::new(language, vec![Name { text: name.clone(), gender: Some(*gender), cases: cases.clone() }])
    }

    /// Nobody, in a lobby.
    pub(crate) fn character(campaign: &Campaign, seat: Seat) -> Self {
        Self::people(campaign.language, campaign.table.iter().map(|table| &table[seat]))
    }

    pub(crate) fn side(campaign: &Campaign, side: Side) -> Self {
        Self::new(campaign.language, vec![Name { text: campaign.war.sides[side].clone(), gender: None, cases: None }])
    }

    /// The whole list as one mark. Plain text stays plain.
    pub(crate) fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// Names so many and counts the rest.
    pub(crate) fn at_most(mut self, count: usize) -> Self {
        self.rest += self.names.len().saturating_sub(count);
        self.names.truncate(count);
        self
    }

    /// Whether any case differs from the nominative.
    pub(crate) fn declines(&self) -> bool {
        Case::OBLIQUE.into_iter().any(|case| self.list(case) != self.list(Case::Nominative))
    }

    fn agreement(&self) -> Agreement {
        match &self.names[..] {
            [name] if self.rest == 0 => name.agreement(self.language),
            _ => Agreement::Many,
        }
    }

    /// «А, Б и В», with no markup.
    fn list(&self, case: Case) -> String {
        let words = Words::of(self.language);
        let mut names: Vec<_> = self.names.iter().map(|name| name.form(self.language, case)).collect();
        if self.rest > 0 {
            names.push(plain!(words, "named-rest", count = self.rest, case = case));
        }
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { plain!(words, "named-and", names = names.join(", "), last = last) }
    }

    fn marked(&self, list: String) -> String {
        match (self.escape, self.bold && !list.is_empty()) {
            (false, _) => list,
            (true, false) => Html::escape(&list).into(),
            (true, true) => format!("<b>{}</b>", Html::escape(&list)),
        }
    }

    fn form(&self, case: Case) -> String {
        self.marked(self.list(case))
    }
}

impl Name {
    fn agreement(&self, language: Language) -> Agreement {
        match (self.gender, language) {
            (Some(Gender::Male), _) => Agreement::Male,
            (Some(Gender::Female), _) => Agreement::Female,
            (None, Language::Ru) => declension::side_agreement(&self.text),
            (None, Language::En) => {
                let name = self.text.to_lowercase();
                let head = name.split(" of ").next().unwrap_or_default();
                let plural = head.ends_with('s') && !["ss", "us", "is"].iter().any(|end| head.ends_with(end));
                if plural { Agreement::Many } else { Agreement::Neuter }
            }
        }
    }

    fn form(&self, language: Language, case: Case) -> String {
        match (case.place().filter(|_| language == Language::Ru), &self.cases) {
            (None, _) | (_, Some(Cases::Unchanging)) => self.text.clone(),
            (Some(place), Some(Cases::Typed(forms))) => forms[place].clone(),
            _ if self.gender.is_some() => declension::person(&self.text, self.agreement(language), case),
            _ => declension::side(&self.text, case),
        }
    }
}

impl Argument for Named {
    fn value(&self, escape: bool) -> FluentValue<'_> {
        FluentValue::Custom(Box::new(Self { escape, ..self.clone() }))
    }
}

impl FluentType for Named {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.form(Case::Nominative).into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.form(Case::Nominative).into()
    }
}

keys!(Case {
    Case::Nominative => "nom",
    Case::Genitive => "gen",
    Case::Dative => "dat",
    Case::Accusative => "acc",
    Case::Instrumental => "ins",
    Case::Prepositional => "pre",
});
keys!(Agreement {
    Agreement::Male => "male",
    Agreement::Female => "female",
    Agreement::Neuter => "neuter",
    Agreement::Many => "many",
});

type Preposition = fn(&str) -> &'static str;

/// Gives a bundle `GEN`, `DAT`, `ACC`, `INS`, `PRE`, `ABOUT`, `WITH` and `GENDER`. They leave a plain string as it is.
pub(super) fn add_functions(bundle: &mut FluentBundle<FluentResource>, language: Language) {
    let (about, with): (Preposition, Preposition) = match language {
        Language::Ru => (declension::about, declension::with),
        Language::En => (|_| "about", |_| "with"),
    };
    let cases = [
        ("GEN", Case::Genitive, None),
        ("DAT", Case::Dative, None),
        ("ACC", Case::Accusative, None),
        ("INS", Case::Instrumental, None),
        ("PRE", Case::Prepositional, None),
        ("ABOUT", Case::Prepositional, Some(about)),
        ("WITH", Case::Instrumental, Some(with)),
    ];
    for (id, case, preposition) in cases {
        let added = bundle.add_function(id, move |values, _| {
            let before = |list: &str| preposition.map(|choose| format!("{} ", choose(list))).unwrap_or_default();
            match (named(values), values) {
                (Some(named), _) => {
                    let list = named.list(case);
                    (before(&list) + &named.marked(list)).into()
                }
                (None, [FluentValue::String(text)]) => (before(text) + text.as_ref()).into(),
                (None, _) => unchanged(values),
            }
        });
        added.expect("no function stands twice");
    }
    let added = bundle.add_function("GENDER", |values, _| {
        named(values).map_or_else(|| unchanged(values), |named| named.agreement().value(false).into_owned())
    });
    added.expect("no function stands twice");
}

fn named<'a>(values: &'a [FluentValue]) -> Option<&'a Named> {
    let [FluentValue::Custom(value)] = values else { return None };
    (**value).as_any().downcast_ref()
}

fn unchanged<'a>(values: &[FluentValue<'a>]) -> FluentValue<'a> {
    values.first().cloned().unwrap_or(FluentValue::Error)
}

#[cfg(test)]
mod tests {
    use fluent_bundle::FluentArgs;

    use super::*;
    use crate::view::names;

    fn people(names: &[&str]) -> Named {
        let gender = |name: &str| if name.ends_with('а') { Gender::Female } else { Gender::Male };
        let name = |&name: &&str| Name { text: name.to_owned(), gender: Some(gender(name)), cases: None };
        Named::new(Language::Ru, names.iter().map(name).collect())
    }

    fn said(pattern: &str, named: &dyn Argument) -> String {
        let mut bundle = FluentBundle::new_concurrent(Vec::new());
        bundle.set_use_isolating(false);
        add_functions(&mut bundle, Language::Ru);
        bundle.add_resource(FluentResource::try_new(format!("line = {pattern}")).unwrap()).unwrap();
        let arguments = FluentArgs::from_iter([("x", named.value(true))]);
        let pattern = bundle.get_message("line").unwrap().value().unwrap();
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    #[test]
    fn a_list_takes_its_case_and_its_preposition() {
        let three = people(&["Анна", "Степан", "Юна"]);
        assert_eq!(said("{ $x }: { GENDER($x) }", &three), "Анна, Степан и Юна: many");
        assert_eq!(said("{ ABOUT($x) }", &three.clone().bold()), "об <b>Анне, Степане и Юне</b>");
        assert_eq!(said("{ DAT($x) }", &three.clone().at_most(1)), "Анне и ещё 2 человекам");
        assert_eq!(said("{ ACC($x) }", &three.at_most(2)), "Анну, Степана и ещё 1 человека");
        assert_eq!(said("{ WITH($x) }: { GENDER($x) }", &people(&["Степан"])), "со Степаном: male");
        assert_eq!(said("{ ABOUT($x) }, { WITH($x) }", &people(&["Юна"])), "о Юне, с Юной");
    }

    #[test]
    fn every_ready_made_side_declines() {
        for war in (0..names::WARS).map(|number| names::war(Words::of(Language::Ru), number)) {
            for text in [war.sides.a, war.sides.b] {
                let side = Named::new(Language::Ru, vec![Name { text, gender: None, cases: None }]);
                assert!(side.declines(), "{side:?}");
            }
        }
    }

    #[test]
    fn a_declined_name_stays_text() {
        assert_eq!(said("{ GEN($x) }", &people(&["<i> Анна"])), "&lt;i&gt; Анны");
        assert_eq!(said("{ GEN($x) }", &"<Анна>"), "&lt;Анна&gt;");
    }
}
