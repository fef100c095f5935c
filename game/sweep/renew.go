package sweep

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/btarena/arena/internal/wholefile"
)

var errAllRenewed = errors.New("the file has no more rows")

// renew makes the runs of a file from an earlier release again, and rewrites the file if
// they give what it says. Carrying on with no such proof could mix two sets of rules.
func (f *File) renew(ctx context.Context, s *Sweep, emit func([]Row) error) error {
	next, stop := iter.Pull2(f.stored(s))
	defer stop()
	path := f.file.Name()
	err := wholefile.Write(path, func(out io.Writer) error {
		_, _ = out.Write(encode(s.Columns().header())) // wholefile reports a failure to write
		err := s.Run(ctx, 0, func(rows []Row) error {
			for i := range rows {
				old, err, more := next()
				switch {
				case !more:
					return errAllRenewed
				case err != nil:
					return err
				case !old.alike(&rows[i]) || old.Hash != rows[i].Hash:
					return f.refuse(fmt.Sprintf("this file was made under revision %d of the rules, and under today's its run %d goes otherwise; arena report still reads it", old.rules, old.Run))
				}
				_, _ = out.Write(f.encodeRows(rows[i : i+1]))
			}
			return nil
		})
		if err != nil && !errors.Is(err, errAllRenewed) {
			return err
		}
		return f.file.Close() // Windows replaces no file that is open
	})
	if err != nil {
		return err
	}
	renewed, err := wholefile.OpenLocked(path)
	if err != nil {
		return err
	}
	f.file = renewed
	f.Rows = 0
	f.size = 0
	return f.resume(ctx, s, emit)
}
