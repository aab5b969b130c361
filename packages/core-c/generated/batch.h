// Written by `npm run generate`. Do not edit.
#pragma once

enum { BATCH = 16 };
