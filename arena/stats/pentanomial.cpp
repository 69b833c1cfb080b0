#include "arena/stats/pentanomial.hpp"
