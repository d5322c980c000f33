# scripts/release runs this in a folder that holds the built files.
name: hangman
arch: ${ARCH}
version: ${VERSION}
section: games
maintainer: The Hangman project
homepage: https://github.com/hangman/hangman
license: MIT
description: |
  Hangman and word searches from any word list
  Plays in a terminal, in desktop windows and in a browser, alone or together,
  and prints worksheets.
scripts:
  postinstall: postinst
  preremove: prerm
contents:
  - { src: hangman, dst: /usr/bin/hangman }
  - { src: man/*.gz, dst: /usr/share/man/man6/ }
  - { src: completions/hangman.bash, dst: /usr/share/bash-completion/completions/hangman }
  - { src: completions/hangman.zsh, dst: /usr/share/zsh/vendor-completions/_hangman }
  - { src: completions/hangman.fish, dst: /usr/share/fish/vendor_completions.d/hangman.fish }
  - { src: hangman.service, dst: /lib/systemd/system/hangman.service }
  - { src: LICENSE, dst: /usr/share/doc/hangman/copyright }
  - { src: NOTICES.txt, dst: /usr/share/doc/hangman/NOTICES.txt }
  - { src: docs, dst: /usr/share/doc/hangman/docs, type: tree }
