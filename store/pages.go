package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"math"
	"slices"
)

// bbolt trusts the counts, lengths and page numbers in its file. A wrong one can
// fault, loop or exhaust memory, even in bbolt's own check, whose goroutine no
// caller can guard. So this file follows them first, with ordinary reads.

// The layout of version 2 of bbolt's file, in the machine's byte order.
const (
	pageHeader   = 16 // number (8 bytes), kind (2), count (2), further pages (4)
	elementSize  = 16 // of each entry in the table that follows the header
	bucketHeader = 16 // root page (8), sequence (8); with root 0, the page itself follows

	branchPage   = 0x01
	leafPage     = 0x02
	freeListPage = 0x10
)

func uint16At(b []byte, at int) uint64 { return uint64(binary.NativeEndian.Uint16(b[at:])) }
func uint32At(b []byte, at int) uint64 { return uint64(binary.NativeEndian.Uint32(b[at:])) }
func uint64At(b []byte, at int) uint64 { return binary.NativeEndian.Uint64(b[at:]) }

// A header says where one commit left things. Pages 0 and 1 hold one each.
type header struct{ root, freeList, pages, commit uint64 }

func readHeader(file io.ReaderAt, offset int64) (header, error) {
	var b [64]byte
	if _, err := file.ReadAt(b[:], offset+pageHeader); err != nil {
		return header{}, fmt.Errorf("its header cannot be read: %w", err)
	}
	sum := fnv.New64a()
	sum.Write(b[:56])
	if sum.Sum64() != uint64At(b[:], 56) {
		return header{}, errors.New("its header is unreadable")
	}
	return header{root: uint64At(b[:], 16), freeList: uint64At(b[:], 32), pages: uint64At(b[:], 40), commit: uint64At(b[:], 48)}, nil
}

// A pageWalk sees that each page is reached once, and points only inside itself.
type pageWalk struct {
	file     io.ReaderAt
	pageSize uint64
	claimed  []bool
	deep     bool // into the buckets that have pages of their own
}

// walkPages visits the free list, the list of buckets and, if deep, every other page in use.
func walkPages(file io.ReaderAt, pageSize, commit int, deep bool) error {
	h, err := readHeader(file, 0)
	if err != nil || h.commit != uint64(commit) {
		h, err = readHeader(file, int64(pageSize))
	}
	if err != nil {
		return damaged(err)
	}
	if h.freeList == math.MaxUint64 { // kept in memory only, which Turnkeeper never does
		return errForeign
	}
	w := &pageWalk{file: file, pageSize: uint64(pageSize), claimed: make([]bool, h.pages), deep: deep}
	if err := w.freeList(h.freeList); err != nil {
		return damaged(err)
	}
	if err := w.tree(h.root, true); err != nil {
		return damaged(err)
	}
	return nil
}

func (w *pageWalk) claim(id uint64) error {
	if id < 2 || id >= uint64(len(w.claimed)) {
		return fmt.Errorf("it refers to page %d, which cannot hold data", id)
	}
	if w.claimed[id] {
		return fmt.Errorf("page %d has two uses", id)
	}
	w.claimed[id] = true
	return nil
}

func unreadable(id uint64) error { return fmt.Errorf("page %d is unreadable", id) }

// read returns a page together with those that it runs on into.
func (w *pageWalk) read(id uint64) ([]byte, error) {
	if err := w.claim(id); err != nil {
		return nil, err
	}
	page := make([]byte, w.pageSize)
	if _, err := w.file.ReadAt(page, int64(id*w.pageSize)); err != nil {
		return nil, err
	}
	if uint64At(page, 0) != id {
		return nil, unreadable(id)
	}
	further := uint32At(page, 12)
	for i := range further {
		if err := w.claim(id + 1 + i); err != nil {
			return nil, err
		}
	}
	page = slices.Grow(page, int(further*w.pageSize))[:(1+further)*w.pageSize]
	_, err := w.file.ReadAt(page[w.pageSize:], int64((id+1)*w.pageSize))
	return page, err
}

func (w *pageWalk) freeList(id uint64) error {
	page, err := w.read(id)
	if err != nil {
		return err
	}
	count, list := uint16At(page, 10), page[pageHeader:]
	if count == math.MaxUint16 { // too many for the header, so the list starts with its length
		count, list = uint64At(list, 0), list[8:]
	}
	if uint16At(page, 8) != freeListPage || count > uint64(len(list)/8) {
		return unreadable(id)
	}
	for i := range int(count) {
		if err := w.claim(uint64At(list, 8*i)); err != nil {
			return err
		}
	}
	return nil
}

// tree visits a page and those below it. The top tree lists the buckets.
func (w *pageWalk) tree(id uint64, top bool) error {
	page, err := w.read(id)
	if err != nil {
		return err
	}
	children, buckets, ok := links(page)
	if !ok || top && len(children)+len(buckets) != int(uint16At(page, 10)) {
		return unreadable(id)
	}
	for _, child := range children {
		if err := w.tree(child, top); err != nil {
			return err
		}
	}
	for _, bucket := range buckets {
		if err := w.bucket(id, bucket); err != nil {
			return err
		}
	}
	return nil
}

// bucket visits a bucket that is listed on a page.
func (w *pageWalk) bucket(id uint64, value []byte) error {
	if len(value) < bucketHeader {
		return unreadable(id)
	}
	root, inline := uint64At(value, 0), value[bucketHeader:]
	switch {
	case root == 0:
		if children, buckets, ok := links(inline); !ok || len(children)+len(buckets) > 0 {
			return unreadable(id)
		}
	case len(inline) > 0:
		return unreadable(id)
	case w.deep:
		return w.tree(root, false)
	}
	return nil
}

// links returns a branch's pages or a leaf's buckets. bbolt writes keys and values
// end to end after the table of elements, so a wrong count or length shows as a gap.
func links(page []byte) (children []uint64, buckets [][]byte, ok bool) {
	if len(page) < pageHeader {
		return nil, nil, false
	}
	kind, count := uint16At(page, 8), uint16At(page, 10)
	next := pageHeader + count*elementSize
	if kind != branchPage && kind != leafPage || next > uint64(len(page)) {
		return nil, nil, false
	}
	if count == 0 {
		return nil, nil, kind == leafPage && !slices.ContainsFunc(page[pageHeader:], func(b byte) bool { return b != 0 })
	}
	for i := range count {
		at := pageHeader + i*elementSize
		e := page[at:]
		var flags, offset, keySize, valueSize uint64
		if kind == branchPage {
			offset, keySize = uint32At(e, 0), uint32At(e, 4)
			children = append(children, uint64At(e, 8))
		} else {
			flags, offset, keySize, valueSize = uint32At(e, 0), uint32At(e, 4), uint32At(e, 8), uint32At(e, 12)
		}
		end := next + keySize + valueSize
		if at+offset != next || keySize == 0 || end > uint64(len(page)) || flags > 1 {
			return nil, nil, false
		}
		if flags == 1 {
			buckets = append(buckets, page[end-valueSize:end])
		}
		next = end
	}
	return children, buckets, true
}
