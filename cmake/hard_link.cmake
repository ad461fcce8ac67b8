# A script: gives FILE the second name LINK, or copies it where the file system has no hard links.
file(CREATE_LINK ${FILE} ${LINK} COPY_ON_ERROR)
