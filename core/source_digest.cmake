# Writes OUTPUT, a source file that defines sourceDigest() as a hash of the files in SOURCES.
foreach(source IN LISTS SOURCES)
    file(SHA256 ${source} hash)
    string(APPEND hashes ${hash})
endforeach()
string(SHA256 digest "${hashes}")
file(WRITE ${OUTPUT} "#include \"analysis/duels/source_digest.h\"

const char* driftlab::sourceDigest()
{
    return \"${digest}\";
}
")
