//! Error messages that are put together at compile time.

const CAPACITY: usize = 640;

/// A string that a `const fn` can build, for generated code to panic with.
pub struct Message {
    bytes: [u8; CAPACITY],
    len: usize,
    /// The position of the field that the error is to point at.
    field: Option<usize>,
}

impl Message {
    /// The parts end to end, leaving out any that no longer fits.
    pub const fn join(mut parts: &[&str]) -> Self {
        let mut message = Self { bytes: [0; CAPACITY], len: 0, field: None };
        while let [part, rest @ ..] = parts {
            if let Some((room, _)) = message.bytes.split_at_mut(message.len).1.split_at_mut_checked(part.len()) {
                room.copy_from_slice(part.as_bytes());
                message.len += part.len();
            }
            parts = rest;
        }
        message
    }

    pub(super) const fn about(self, field: usize) -> Self {
        Self { field: Some(field), ..self }
    }

    /// The text.
    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }
}

/// Fails with the message, if there is one. The error points at the call.
#[track_caller]
pub const fn refuse(message: Option<&Message>) {
    if let Some(message) = message {
        panic!("{}", message.as_str());
    }
}

/// [`refuse`], if the message is about this field.
#[track_caller]
pub const fn blame_field(message: Option<&Message>, field: usize) {
    if matches!(message, Some(Message { field: Some(blamed), .. }) if *blamed == field) {
        refuse(message);
    }
}
