#pragma once

#include "db/event_log.h"

namespace periplus::db {

std::unique_ptr<Annals> makeAnnals(Connection& connection, EventLog& events);

} // namespace periplus::db
