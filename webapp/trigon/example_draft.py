"""What the composing page opens on: a snowflake with a few solutions, so that it has repairs."""

EXAMPLE_DRAFT = {
    "board": "q7,s7,o8,p8,q8,r8,s8,t8,u8,n9,o9,p9,q9,r9,s9,t9,u9,v9,"
    "n10,o10,p10,q10,r10,s10,t10,u10,v10,o11,p11,q11,r11,s11,t11,u11,q12,s12",
    "cover": "q7,v10,q12",
    "given": [{"colour": "yellow", "cells": "q9,r9,s9,q10,r10,s10"}],
    "hand": [
        {"colour": "blue", "piece": "F"},
        {"colour": "blue", "piece": "P5"},
        {"colour": "red", "piece": "S"},
        {"colour": "red", "piece": "X"},
    ],
}
