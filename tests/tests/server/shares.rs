//! One player or address holds only a part of what all share, and not for ever.
