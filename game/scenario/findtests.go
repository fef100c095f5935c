package scenario

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/source"
)

// yamlFiles lists the YAML and JSON files under a folder, but for hidden ones.
func yamlFiles(folder string) (files []string, err error) {
	// With the separator, a folder that is a link is followed.
	root := folder + string(filepath.Separator)
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		hidden := err == nil && path != root && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules")
		switch {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return filepath.SkipDir
		case !hidden && !entry.IsDir() && slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(path))):
			files = append(files, path)
		}
		return nil
	})
	return files, err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// FindTests replaces each folder with the files under it that have expect.
// A file that might be a broken test is kept, so that it
// cannot pass by being left out.
func FindTests(paths []string) (names []string, err error) {
	for _, path := range paths {
		if !isFolder(path) {
			if !SortOf(path).IsBrain {
				names = append(names, path)
			}
			continue
		}
		files, err := yamlFiles(path)
		if err != nil {
			return nil, source.Errorf(source.Pos{File: path}, "%v", err)
		}
		for _, file := range files {
			if sort := SortOf(file); sort.HasExpect || sort.Unclear && filepath.Ext(file) != ".json" {
				names = append(names, file)
			}
		}
	}
	return names, nil
}
