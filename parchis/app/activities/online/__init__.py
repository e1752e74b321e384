"""Playing over the network. The page downloads these modules when it first needs them."""
