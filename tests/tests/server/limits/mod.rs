//! Limits on rates, and fair shares of what is limited in all.

mod rates;
mod shares;
