package cli

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/hangman/hangman/internal/export"
	"github.com/hangman/hangman/internal/message"
)

// isFolderName is true of a folder that is there, and of a name that ends in a slash or has no extension.
func isFolderName(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir() || filepath.Ext(name) == ""
}

// writeSite writes a site into a folder. It replaces an earlier site's files, and leaves all others alone.
// Every file is written under another name first, so that a full disk leaves the earlier site whole.
func writeSite(folder string, homework export.Homework) error {
	files, err := homework.Site()
	if err != nil {
		return err
	}
	if err := checkSiteFolder(folder, files); err != nil {
		return err
	}
	if err := placeFiles(folder, files); err != nil {
		return message.Error("file.cannot_write", "name", message.Quote(folder), "cause", errors.Unwrap(err))
	}
	entries, _ := os.ReadDir(folder) // a list that stays behind does no harm
	for _, entry := range entries {
		isCurrent := slices.ContainsFunc(files, func(f export.File) bool { return f.Name == entry.Name() })
		if export.IsListFile(entry.Name()) && !isCurrent {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
	return nil
}

// checkSiteFolder refuses to replace what no export has made.
func checkSiteFolder(folder string, files []export.File) error {
	page, _ := os.ReadFile(filepath.Join(folder, "index.html")) // a new folder has none
	for _, file := range files {
		path := filepath.Join(folder, file.Name)
		info, err := os.Stat(path)
		if err == nil && (info.IsDir() || !export.IsSitePage(page)) {
			return message.Error("export.foreign_file", "name", message.Quote(path))
		}
	}
	return nil
}

func placeFiles(folder string, files []export.File) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	staging, err := os.MkdirTemp(folder, ".hangman-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	for _, file := range files {
		if err := os.WriteFile(filepath.Join(staging, file.Name), file.Data, 0o666); err != nil {
			return err
		}
	}
	for _, file := range files {
		if err := os.Rename(filepath.Join(staging, file.Name), filepath.Join(folder, file.Name)); err != nil {
			return err
		}
	}
	return nil
}
