#pragma once

#include "answers/subject.h"
#include "document/document.h"

namespace driftlab {

inline OpenSubject subjectOf(const Document& document)
{
    return {document.scenario(), document.cast(), document.editedShip().id};
}

} // namespace driftlab
