//! A measured figure with its uncertainty.

use std::fmt;

/// The mean of some samples, and its standard error.
pub struct Mean {
    pub value: f64,
    error: f64,
}

impl Mean {
    /// The error is no number for fewer than two samples.
    pub fn of(samples: &[f64]) -> Mean {
        let count = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - value).powi(2)).sum();
        Mean { value, error: (squares / (count - 1.0) / count).sqrt() }
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let digits = out.precision().unwrap_or(2);
        write!(out, "{:.digits$} +- {:.digits$}", self.value, self.error)
    }
}
