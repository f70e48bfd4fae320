package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"

	"swarmlab/editor/bench"
	"swarmlab/projects/staged"
)

// lastPicture is where --offscreen saves when there is no --out to save beside.
const lastPicture = "swarmlab-bench.png"

// benchFiles are what bench writes. Each is nil or empty if it is not wanted.
type benchFiles struct {
	outputs
	table, json, samples, picture io.Writer
	shots                         string
	stderr                        io.Writer
	picturePath                   string
}

// openBenchFiles fails now on a path that could not be written later.
func (p *program) openBenchFiles(flags benchFlags) (*benchFiles, error) {
	f := &benchFiles{outputs: outputs{stdout: p.stdout}, shots: flags.shots, stderr: p.stderr}
	var err error
	create := func(path string) (file io.Writer) {
		if err == nil {
			file, err = f.create(path)
		}
		return file
	}
	stem := strings.TrimSuffix(flags.out, filepath.Ext(flags.out))
	f.picturePath = lastPicture
	if flags.out != "" {
		f.table = create(flags.out)
		f.json = create(stem + ".json")
		f.samples = create(stem + ".csv")
		f.picturePath = stem + ".png"
	}
	if flags.offscreen {
		f.picture = create(f.picturePath)
	}
	if err != nil || f.shots == "" {
		return f, err
	}
	if err := os.MkdirAll(f.shots, 0o755); err != nil {
		return f, fmt.Errorf("cannot make the folder for --shots: %w", err)
	}
	return f, checkWritable(filepath.Join(f.shots, "shot.png"))
}

func (f *benchFiles) saveShot(screen bench.Screen, row *bench.Result) error {
	if f.shots == "" {
		return nil
	}
	return staged.Write(filepath.Join(f.shots, fmt.Sprintf("%d-%s.png", row.Agents, row.Scenario)), func(w io.Writer) error {
		return png.Encode(w, screen.Picture())
	})
}

func (f *benchFiles) finish(screen bench.Screen, report *bench.Report) (err error) {
	if f.table != nil {
		_, err = io.WriteString(f.table, report.String())
		encoder := json.NewEncoder(f.json)
		encoder.SetIndent("", "  ")
		err = errors.Join(err, encoder.Encode(report), report.WriteCSV(f.samples))
	}
	if f.picture != nil {
		err = errors.Join(err, png.Encode(f.picture, screen.Picture()))
	}
	if err == nil {
		err = f.commit()
	}
	if err == nil && f.picture != nil {
		fmt.Fprintln(f.stderr, "The last picture is", f.picturePath)
	}
	return err
}
