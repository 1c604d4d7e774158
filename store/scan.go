package store

import (
	"bytes"
	"iter"
)

// scan yields the keys and values that begin with a prefix. They are valid only
// inside the transaction, and the bucket must not change meanwhile.
func (tx txn) scan(bucket string, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(k, v []byte) bool) {
		c := tx.bucket(bucket).Cursor()
		for k, v := c.Seek(prefix); k != nil && bytes.HasPrefix(k, prefix) && yield(k, v); {
			k, v = c.Next()
		}
	}
}

// collect returns what read makes of each key and value that begin with a prefix.
func collect[T any](s *Store, bucket string, prefix []byte, read func(k, v []byte) T) (all []T, err error) {
	err = s.view(func(tx txn) error {
		for k, v := range tx.scan(bucket, prefix) {
			all = append(all, read(k, v))
		}
		return nil
	})
	return all, err
}

// deleteWhere removes the keys under a prefix that match, or all of them for nil.
func (tx txn) deleteWhere(bucket string, prefix []byte, match func(k []byte) bool) error {
	// A cursor can skip keys if they are deleted under it, so collect them first.
	var doomed [][]byte
	for k := range tx.scan(bucket, prefix) {
		if match == nil || match(k) {
			doomed = append(doomed, bytes.Clone(k))
		}
	}
	for _, k := range doomed {
		if err := tx.bucket(bucket).Delete(k); err != nil {
			return err
		}
	}
	return nil
}
