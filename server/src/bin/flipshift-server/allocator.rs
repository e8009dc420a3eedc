//! Keeps the blocks that each specs `World` barely touches from taking memory.
//!
//! A `World` has two zeroed bit sets of 64 KiB. From the heap they would be cleared, and so made
//! resident. Fresh from the kernel, they cost only the pages that are written.

// An allocator cannot be written without it.
#![allow(unsafe_code)]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    ptr,
};

const BLOCK_BYTES: usize = 64 << 10;

/// No system has smaller pages, so a mapping is aligned at least this well.
const PAGE_BYTES: usize = 4 << 10;

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

fn is_block(size: usize, layout: Layout) -> bool {
    size == BLOCK_BYTES && layout.align() <= PAGE_BYTES
}

fn map_block() -> *mut u8 {
    let (access, kind) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
    // SAFETY: a new anonymous mapping overlaps nothing.
    let block = unsafe { libc::mmap(ptr::null_mut(), BLOCK_BYTES, access, kind, -1, 0) };
    if block == libc::MAP_FAILED {
        return ptr::null_mut();
    }
    // Neighbouring blocks merge, and one write would otherwise make 2 MiB of them resident.
    // SAFETY: the advice changes no contents, and is about the mapping that was just made.
    unsafe { libc::madvise(block, BLOCK_BYTES, libc::MADV_NOHUGEPAGE) };
    block.cast()
}

// SAFETY: the layout alone decides where memory comes from, so it goes back to the same place.
// Everything but a block is passed to `System` with the caller's own guarantees.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if is_block(layout.size(), layout) { map_block() } else { unsafe { System.alloc(layout) } }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if is_block(layout.size(), layout) { map_block() } else { unsafe { System.alloc_zeroed(layout) } }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        if is_block(layout.size(), layout) {
            unsafe { libc::munmap(memory.cast(), BLOCK_BYTES) };
        } else {
            unsafe { System.dealloc(memory, layout) }
        }
    }

    unsafe fn realloc(&self, old: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        if !is_block(layout.size(), layout) && !is_block(new_size, layout) {
            return unsafe { System.realloc(old, layout, new_size) };
        }
        // SAFETY: the caller guarantees that `new_size` makes a layout, and that `old` has `layout`.
        unsafe {
            let new = self.alloc(Layout::from_size_align_unchecked(new_size, layout.align()));
            if !new.is_null() {
                ptr::copy_nonoverlapping(old, new, layout.size().min(new_size));
                self.dealloc(old, layout);
            }
            new
        }
    }
}

#[cfg(test)]
mod tests {
    use super::BLOCK_BYTES;

    #[test]
    fn a_buffer_keeps_its_contents_as_it_becomes_a_block_and_outgrows_it() {
        let mut bytes = vec![7_u8; 100];
        for size in [BLOCK_BYTES, BLOCK_BYTES + 1, BLOCK_BYTES, 100] {
            bytes.reserve_exact(size - 100);
            bytes.shrink_to(size);
            assert_eq!((bytes.capacity(), &bytes[..]), (size, &[7; 100][..]));
        }
        assert!(vec![0_u8; BLOCK_BYTES].iter().all(|&byte| byte == 0));
    }
}
