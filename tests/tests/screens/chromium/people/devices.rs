//! One person on several devices, and their data.
