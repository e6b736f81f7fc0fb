use proptest::prelude::*;

use super::*;
use crate::view::tap::tests::seeded;

fn update(kind: &str, body: &Value) -> Update {
    match read(json!({ "update_id": 1, kind: body }).to_string().as_bytes()) {
        Incoming::Read(update) => *update,
        _ => panic!("not read: {body}"),
    }
}

fn with(content: Value) -> Value {
    let person = json!({ "id": 7, "is_bot": false, "first_name": "Анна", "type": "private" });
    let mut message = json!({ "message_id": 1, "date": 1, "from": person, "chat": person });
    content.as_object().unwrap().iter().for_each(|(name, value)| message[name] = value.clone());
    message
}

fn sent(content: Value) -> Message {
    let UpdateKind::Message(message) = update("message", &with(content)).kind else { panic!("no message") };
    message
}

#[test]
fn known_entities_stay_and_the_others_go() {
    let message = sent(json!({ "text": "Завтра в пять", "entities": [
        { "type": "date_time", "offset": 0, "length": 6, "unix_time": 1_783_148_399 },
        { "type": "text_link", "offset": 7, "length": 1, "url": "http://[no" },
        { "type": "bold", "offset": 9, "length": 4 },
    ] }));
    assert_eq!((message.text(), message.entities()), (Some("Завтра в пять"), Some(&[MessageEntity::bold(9, 4)][..])));
}

#[test]
fn a_rich_message_is_read_in_order() {
    let paragraph = |text: Value| json!({ "type": "paragraph", "text": text });
    let message = sent(json!({ "rich_message": { "blocks": [
        paragraph(json!(["Мама, ", { "type": "bold", "text": ["я ", { "type": "italic", "text": "жива" }] }, "."])),
        { "type": "divider" },
        { "type": "list", "items": [
            { "label": "1.", "blocks": [paragraph("хлеб".into())] },
            { "label": "2.", "blocks": [paragraph("соль".into())] },
        ] },
        { "type": "table", "cells": [[{ "text": "а" }, { "text": "б" }], [{ "text": "в" }]] },
        { "type": "blockquote", "blocks": [paragraph("Жди.".into())], "credit": "Отец" },
    ] } }));
    assert_eq!(message.text(), Some("Мама, я жива.\n\n1. хлеб\n2. соль\n\nа | б\nв\n\nЖди.\nОтец"));
}

#[test]
fn whatever_may_be_a_picture_is_a_photo_and_keeps_its_caption() {
    let file = json!({ "file_id": "big" });
    for content in [
        json!({ "photo": [{ "file_id": "small" }, file], "caption": "Река" }),
        json!({ "document": file, "caption": "Река" }),
        json!({ "sticker": file, "caption": "Река" }),
        json!({ "rich_message": { "blocks": [{ "type": "photo", "photo": [file], "caption": { "text": "Река" } }] } }),
    ] {
        let message = sent(content);
        assert_eq!((&*message.photo().unwrap()[0].file.id.0, message.caption()), ("big", Some("Река")));
    }
    for content in [
        json!({ "animation": file, "document": file, "caption": "Река" }),
        json!({ "sticker": { "file_id": "big", "is_video": true }, "caption": "Река" }),
        json!({ "voice": 1, "caption": "Река" }),
    ] {
        let message = sent(content);
        assert!(message.document().is_some() && message.caption() == Some("Река"), "{message:?}");
    }
}

#[test]
fn a_member_is_read_with_rights_missing_and_of_a_new_status() {
    for (fields, present, admin) in [
        (json!({ "status": "administrator", "can_pin_messages": true }), true, true),
        (json!({ "status": "restricted", "is_member": false }), false, false),
        (json!({ "status": "kicked" }), false, false),
        (json!({ "status": "guest" }), true, false),
    ] {
        let mut json = fields.clone();
        json["user"] = json!({ "id": 7 });
        let member = chat_member(&RawValue::from_string(json.to_string()).unwrap()).unwrap();
        assert_eq!((member.is_present(), member.is_privileged()), (present, admin), "{fields}");
    }
}

#[test]
fn a_message_nested_past_any_parser_is_still_its_senders() {
    let deep = format!(r#"{{"blocks":[{{"text":{}"!"{}}}]}}"#, "[".repeat(500), "]".repeat(500));
    let json = json!({ "update_id": 1, "message": with(json!({ "rich_message": 0 })) }).to_string();
    let Incoming::Read(update) = read(json.replace(r#"ge":0"#, &format!(r#"ge":{deep}"#)).as_bytes()) else { panic!() };
    assert!(is_blank(&update));
}

fn any_json() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        "\\PC{0,8}".prop_map(Value::from)
    ];
    leaf.prop_recursive(3, 16, 4, |inner| {
        let name = "type|url|user|offset|length|text|blocks|x_[a-z]{1,6}";
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::btree_map(name, inner, 0..4).prop_map(|fields| json!(fields)),
        ]
    })
}

/// Fields that are new, or that teloxide knows with another shape.
const FIELD: &str = "x_[a-z]{1,8}|quote|forward_origin|via_bot|external_reply|link_preview_options|reply_markup|reply_to_message|entities";

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, ..seeded() })]

    #[test]
    fn no_entity_field_or_block_hides_a_text_or_a_tap(
        text in "[а-я🕊]{1,12}",
        (field, value) in (FIELD, any_json()),
        (kind, extra) in ("[a-z_]{1,12}|text_link|text_mention|pre", any_json()),
    ) {
        let entities = json!([{ "type": kind, "offset": 0, "length": 1, "url": extra, "user": extra }, extra]);
        let blocks = json!({ "blocks": [extra, { "type": kind, "text": [{ "type": kind, "text": text }], "x": extra }] });
        for content in [json!({ "text": text, "entities": entities }), json!({ "rich_message": blocks })] {
            let mut message = with(content);
            message[&field] = value.clone();
            message["from"][&field] = value.clone();
            message["chat"][&field] = value.clone();
            prop_assert!(sent(message.clone()).text().is_some_and(|read| read.ends_with(&text)), "{message}");

            let tap = json!({ "id": "1", "from": message["from"], "data": "yes", "message": message, &field: value });
            let UpdateKind::CallbackQuery(tap) = update("callback_query", &tap).kind else { panic!("no tap") };
            prop_assert!(tap.data.as_deref() == Some("yes") && tap.regular_message().is_some());
        }
    }

    #[test]
    fn a_message_of_any_new_kind_is_marked_for_an_answer(field in "x_[a-z]{1,8}", value in any_json()) {
        prop_assert!(is_blank(&update("message", &with(json!({ &field: value })))), "{field}");
    }
}
