# Turns the installed tree into what Debian's policy asks of a package. CPack runs this before it packs.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/${CPACK_PACKAGE_NAME})

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(RENAME ${share}/doc/kifu ${doc})
file(RENAME ${doc}/LICENSE ${doc}/copyright)

set(ENV{LC_ALL} C)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * See CHANGELOG.md in this folder.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")

file(GLOB man_pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${man_pages} ${doc}/changelog COMMAND_ERROR_IS_FATAL ANY)
