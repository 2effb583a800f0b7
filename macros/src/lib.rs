//! The derive macros of Attrium.
