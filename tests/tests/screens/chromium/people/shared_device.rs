//! Several people on one device.
