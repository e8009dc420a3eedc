//! Tests of people: on one device, on several, and with their friends.

mod devices;
mod friends;
mod shared_device;
