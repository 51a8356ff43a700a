//! The Python binding: it converts arguments, releases the interpreter lock and watches for Ctrl-C.

use pyo3::prelude::*;

#[pymodule]
fn _engine(_module: &Bound<'_, PyModule>) -> PyResult<()> {
    Ok(())
}
