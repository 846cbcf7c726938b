"""Cities, money, research, population and public opinion."""
