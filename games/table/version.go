package table

import (
	"fmt"
	"hash/crc32"
	"time"
)

// A version is one wording of one post, which an edit replaces.
type version struct {
	Post    uint64    `json:"post,string"`
	Mark    uint32    `json:"mark"`    // a checksum of the post's id and text
	Written time.Time `json:"written"` // by Discord's clock
}

func (p Post) version() version {
	return version{p.ID, crc32.ChecksumIEEE(fmt.Append(nil, p.ID, " ", p.Text)), p.written()}
}

// follows reports whether a version is news after another, in whichever order they were heard.
func (v version) follows(old version) bool {
	if v.Post == old.Post && v.Mark == old.Mark {
		return false
	}
	return v.Written.After(old.Written) || v.Written.Equal(old.Written) && v.Post >= old.Post
}

func (p Post) written() time.Time {
	if p.Edited.After(timeOf(p.ID)) {
		return p.Edited.UTC().Truncate(time.Millisecond)
	}
	return timeOf(p.ID)
}

// age returns how long ago a post was written, by Discord's clock alone.
func (p Post) age(now Moment) time.Duration { return max(0, timeOf(now.NextID).Sub(p.written())) }

// timeOf returns when Discord made an id, which begins with the milliseconds since the start of 2015.
func timeOf(id uint64) time.Time {
	const epoch, shift = 1420070400000, 22
	return time.UnixMilli(int64(id>>shift) + epoch).UTC()
}
