/* Installed as iconv.h for Windows. conda-forge's libiconv sets the errno of the Universal C Runtime, and MinGW's
   programs read that of msvcrt.dll, so each failure is passed from the one to the other. */
#pragma once

#include <errno.h>
#include <gnu_iconv.h>

#ifdef __cplusplus
extern "C"
#endif
int* universal_errno(void);

#undef iconv
static inline size_t iconv(iconv_t converter, char** in, size_t* in_left, char** out, size_t* out_left) {
  const size_t result = libiconv(converter, in, in_left, out, out_left);
  if (result == (size_t)-1) errno = *universal_errno();
  return result;
}
