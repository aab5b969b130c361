//! The models behind `nttkit/lab`. packages/js/src/research/lab checks every argument against its limits
//! before it comes here. Calls keep no state, so JavaScript has nothing to free.

mod counts;
mod failure;
mod modular;
mod processor;

/// Nested results cross the boundary as JSON, which arrives as plain objects and arrays.
fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
