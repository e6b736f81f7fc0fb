//! Lists of names as people paste them.

use proptest::prelude::*;

use super::*;
use crate::view::tap::tests::seeded;

/// Men, women, and surnames as a woman bears them.
fn understood(typed: &str) -> String {
    let list = read(typed).unwrap_or_else(|rebuff| panic!("{typed}: {rebuff:?}"));
    let [men, women] = Gender::ALL.map(|gender| list.names(gender).collect::<Vec<_>>().join(", "));
    let surnames: Vec<_> = list.surnames.iter().map(|surname| surname.female.as_str()).collect();
    format!("{men} | {women} | {}", surnames.join(", "))
}

#[test]
fn a_list_is_read_however_it_is_laid_out() {
    for typed in [
        "Иван\nИлья\nАнна\nЛюбовь",
        "иван, илья; АННА и любовь.",
        "1. Иван\n2) Илья\n3 - Анна\n4.Любовь",
        "1. Иван 2. Илья 3. Анна 4. Любовь",
        "- Иван\n• Илья\n* «Анна»\n— Любовь 🌹",
        "Иван Илья Анна Любовь",
        "Мужские имена:\nИван\nИлья\n\nЖенские имена\nАнна\nЛюбовь",
        "М: Иван, Илья. Ж: Анна, Любовь",
        "Мужчины — Иван, Илья\nЖенщины — Анна, Любовь",
        "Северяне:\nИван — кузнец\nИлья (старший)\nАнна\nЛюбовь\nЛюбовь",
    ] {
        assert_eq!(understood(typed), "Иван, Илья | Анна, Любовь | ", "{typed}");
    }
}

#[test]
fn genders_and_surnames_are_taken_from_labels_or_else_from_endings() {
    for (typed, meant) in [
        ("Саша (м)\nМишель, ж\nКим — жен.\nНур ж", "Саша | Мишель, Ким, Нур | "),
        ("Петрова Анна\nЛев Ким\nКим Саша Олегович", "Лев Ким, Ким Саша Олегович | Петрова Анна | "),
        ("Иван\tПетров\nЖанна де ла Тур\nИ. Бельская", "Иван Петров | Жанна де ла Тур, И. Бельская | "),
        ("Имена: Яков, Ева\nФамилии: Ким Дарвин", "Яков | Ева | Ким, Дарвин"),
        ("Олег, Вера\n\nИванов/Иванова, Бельский, Пушкин", "Олег | Вера | Иванова, Бельская, Пушкина"),
        ("Фамилии\nИванов(а)\nПетров/а\nфон Берг", " |  | Иванова, Петрова, фон Берг"),
        ("Имена и фамилии:\nОлег Ким", "Олег Ким |  | "),
        ("Men: Joshua, Sasha\nWomen: Robin\nLast names: O'Neil", "Joshua, Sasha | Robin | O'Neil"),
        ("John Smith, Mary Jones, Laura Lee", "John Smith | Mary Jones, Laura Lee | "),
    ] {
        assert_eq!(understood(typed), meant, "{typed}");
    }
}

#[test]
fn what_is_no_list_is_refused_with_its_cause() {
    assert_eq!(read("1, 2, 3"), Err(Rebuff::NoNames));
    assert_eq!(read("Мужские имена:"), Err(Rebuff::NoNames));
    for bad in ["Придумай что-нибудь сам на свой вкус", "a.com", "Ив<b>ан", &"я".repeat(41)]
    {
        assert_eq!(read(&format!("Иван\n\n{bad}")), Err(Rebuff::BadName { line: 3 }), "{bad}");
    }
    let many = ('а'..='я').flat_map(|one| ('б'..='з').map(move |other| format!("Д{one}{other}н"))).collect::<Vec<_>>();
    assert_eq!(read(&many.join(",")), Err(Rebuff::TooManyNames { count: 224, limit: 200 }));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, ..seeded() })]

    #[test]
    fn any_text_is_refused_or_gives_names(text in "([ИванЖжaB.,:(/—1 \n-]|ова|Фамилии|\\PC){0,40}") {
        for (name, _) in read(&text).unwrap_or_default().people {
            prop_assert!(Field::Name.accept(&name).is_ok());
        }
    }
}
