//! Hooks that several dialects share.
