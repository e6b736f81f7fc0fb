//! The values that stored bytes have lately decoded to. Most taps leave their campaign as it was, and a copy of it costs
//! a tenth of parsing it again.

use std::{
    any::Any,
    sync::{Arc, LazyLock},
};

use crate::store::{self, DecodeError, Key, Recent, Stored};

/// In stored bytes. The values take about as much again.
const ROOM: usize = 256 << 10;

struct Decoded {
    bytes: Vec<u8>,
    value: Box<dyn Any + Send + Sync>,
}

static DECODED: LazyLock<Recent<Key, Arc<Decoded>>> = LazyLock::new(|| Recent::weighing(ROOM, |it| it.bytes.len()));

/// The same as [`store::decode`], for the bytes at `key`.
pub(super) fn decode<T: Stored + Clone + Send + Sync + 'static>(key: Key, bytes: &[u8]) -> Result<T, DecodeError> {
    let known = DECODED.get(&key).filter(|known| known.bytes == bytes);
    if let Some(value) = known.as_ref().and_then(|known| known.value.downcast_ref::<T>()) {
        return Ok(value.clone());
    }
    let value: T = store::decode(bytes)?;
    DECODED.put(key, Arc::new(Decoded { bytes: bytes.to_vec(), value: Box::new(value.clone()) }));
    Ok(value)
}
